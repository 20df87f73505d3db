package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	historyPage, historyPages = 100, 20
	// clockSkew allows for this machine's clock being ahead of Discord's.
	clockSkew = 5 * time.Minute
)

// Find implements [chat.Adapter]. It reads at most 2,000 messages, oldest first,
// and past those returns [chat.ErrNoHistory]. If a post of the bot's has lost its
// mark, and so could be the one, it returns [chat.ErrUnmarked].
func (a *Adapter) Find(ctx context.Context, at chat.Place, key string, since time.Time) (chat.MessageID, error) {
	return a.find(ctx, at.Channel, key, since, at.Group.IsPersonal())
}

// find allows, in a direct conversation, for an answer without a mark to each message of the user's.
func (a *Adapter) find(ctx context.Context, channel chat.ID, key string, since time.Time, direct bool) (chat.MessageID, error) {
	wanted, after := mark(key), snowflakeAt(since.Add(-clockSkew))
	unmarked := map[string]bool{} // the bots that wrote a message with no mark
	unanswered := 0
	for read := range historyPages {
		page, err := a.history(ctx, channel, after, historyPage)
		if err != nil {
			return "", err
		}
		for _, m := range slices.Backward(page) {
			after = max(after, snowflake(m.ID))
			switch {
			case direct && !m.Author.Bot:
				unanswered++
			case !m.Author.Bot || m.WebhookID != "" || m.Type != discordgo.MessageTypeDefault:
			case strings.HasSuffix(m.Content, wanted): // earlier in a post, it could be a player's name
				return chat.MessageID(m.ID), nil
			case isMarked(m.Content):
			case unanswered > 0 && !a.DropsMarks():
				unanswered--
			default:
				unmarked[m.Author.ID] = true
			}
		}
		if len(page) == 0 && read == 0 {
			return "", a.checkEmpty(ctx, channel, after)
		} else if len(page) < historyPage {
			return "", a.checkUnmarked(ctx, unmarked)
		}
	}
	return "", chat.ErrNoHistory
}

// CountAfter implements [chat.Adapter].
func (a *Adapter) CountAfter(ctx context.Context, at chat.Place, id chat.MessageID, limit int) (int, error) {
	page, err := a.history(ctx, at.Channel, snowflake(string(id)), limit)
	if err == nil && len(page) == 0 {
		err = a.checkEmpty(ctx, at.Channel, snowflake(string(id)))
	}
	return len(page), err
}

// history returns the first messages after one, the newest of them first.
func (a *Adapter) history(ctx context.Context, channel chat.ID, after uint64, limit int) ([]posted, error) {
	path := fmt.Sprintf("%s?after=%d&limit=%d", messagesPath(channel), after, limit)
	page, err := rest.Fetch[[]posted](ctx, a.api, rest.Request{Method: http.MethodGet, Path: path, Bucket: "history " + string(channel)})
	return page, historyError(err)
}

// checkUnmarked returns [chat.ErrUnmarked] if this bot is one of the authors.
func (a *Adapter) checkUnmarked(ctx context.Context, authors map[string]bool) error {
	if len(authors) == 0 {
		return nil
	}
	self, err := rest.Fetch[user](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/users/@me", Bucket: "self"})
	if err != nil || !authors[self.ID] {
		return err
	}
	a.noteDroppedMark()
	return chat.ErrUnmarked
}

// checkEmpty tells a quiet channel from one whose history is hidden, as Discord
// gives an empty list for both.
func (a *Adapter) checkEmpty(ctx context.Context, channel chat.ID, after uint64) error {
	about, err := rest.Fetch[struct {
		LastMessageID string `json:"last_message_id"`
	}](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/channels/" + channel.Native()})
	if err == nil && snowflake(about.LastMessageID) > after {
		return chat.ErrNoHistory
	}
	return historyError(err)
}

func historyError(err error) error {
	if rest.Refusal(err).Status == http.StatusForbidden {
		return chat.ErrNoHistory
	}
	return channelError(err)
}
