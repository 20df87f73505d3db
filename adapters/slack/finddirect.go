package slack

import (
	"context"
	"net/url"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// openScope lets the bot ask for one user's conversation. Without it the bot goes through the list of all.
const openScope = "im:write"

// FindDirect implements [chat.Adapter]. Slack takes a user's id for a post, but not for its history.
func (w *workspace) FindDirect(ctx context.Context, _ chat.Place, user chat.ID, key string, since time.Time) (chat.MessageID, error) {
	if err := w.limits.channelInfo.take(ctx, w.briefly(routine)); err != nil {
		return "", err
	}
	opened, err := fetch[struct{ Channel conversation }](ctx, w, "conversations.open", url.Values{"users": {user.Native()}})
	if errorCode(err) == "missing_scope" {
		opened.Channel, err = w.listedConversation(ctx, user.Native())
	}
	if errorCode(err) == "missing_scope" {
		return "", chat.ErrNoHistory
	}
	if err != nil || opened.Channel.ID == "" {
		return "", w.translate(err, w.limits.channelInfo)
	}
	return w.Find(ctx, chat.Place{Channel: platform.ID(opened.Channel.ID)}, key, since)
}

// conversation is a user's own with the bot.
type conversation struct{ ID, User string }

// listedConversation returns the zero value if the user has none.
func (w *workspace) listedConversation(ctx context.Context, user string) (conversation, error) {
	for query := (url.Values{"types": {"im"}, "limit": {"999"}}); ; {
		page, err := fetch[struct {
			Channels []conversation
			More     nextPage `json:"response_metadata"`
		}](ctx, w, "users.conversations", query)
		for _, c := range page.Channels {
			if c.User == user {
				return c, nil
			}
		}
		if page.More.Cursor == "" {
			return conversation{}, err
		}
		query.Set("cursor", page.More.Cursor)
	}
}
