package slack

import (
	"context"
	"regexp"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

var memberMention = regexp.MustCompile(`^(?:<@([UW][A-Z0-9]+)(?:\|[^<>]*)?>|@?([UW][A-Z0-9]*[0-9][A-Z0-9]*))$`)

// FindUser implements [chat.Rights]. An app whose manifest lacks should_escape is sent
// a bare handle, which is found only among the members whom this process has met.
func (r rights) FindUser(_ context.Context, text string) chat.ID {
	if found := memberMention.FindStringSubmatch(text); found != nil {
		return platform.ID(found[1] + found[2])
	}
	name := strings.TrimPrefix(text, "@")
	var namesakes []string
	for _, id := range r.adapter.users.Keys() {
		known, _ := r.adapter.users.Peek(id)
		if name != "" && strings.EqualFold(known.handle, name) {
			return platform.ID(id)
		} else if name != "" && strings.EqualFold(known.name, name) {
			namesakes = append(namesakes, id)
		}
	}
	if len(namesakes) != 1 {
		return ""
	}
	return platform.ID(namesakes[0])
}
