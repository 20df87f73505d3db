package discord

import (
	"context"
	"regexp"

	"github.com/wordbot/wordbot/bot/chat"
)

var memberMention = regexp.MustCompile(`^(?:<@!?(\d{1,20})>|(\d{17,20}))$`)

// FindUser implements [chat.Rights] for a mention or an id.
func (*exchange) FindUser(_ context.Context, text string) chat.ID {
	if found := memberMention.FindStringSubmatch(text); found != nil {
		return platform.ID(found[1] + found[2])
	}
	return ""
}

// Names returns none, since each request brings its sender's name.
func (*Adapter) Names(context.Context, chat.Place, []chat.ID) map[chat.ID]string { return nil }
