package slack

import (
	"context"
	"regexp"

	"github.com/wordbot/wordbot/bot/chat"
)

var memberMention = regexp.MustCompile(`^(?:<@([UW][A-Z0-9]+)(?:\|[^<>]*)?>|@?([UW][A-Z0-9]*[0-9][A-Z0-9]*))$`)

// FindUser implements [chat.Rights] for a mention or an id. The manifest has Slack
// send a typed @name as a mention.
func (rights) FindUser(_ context.Context, text string) chat.ID {
	if found := memberMention.FindStringSubmatch(text); found != nil {
		return platform.ID(found[1] + found[2])
	}
	return ""
}
