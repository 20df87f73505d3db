package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	historyPage, historyPages = 100, 20
	// clockSkew allows for this machine's clock being ahead of Discord's.
	clockSkew = 5 * time.Minute
)

// nonce lets Discord itself drop a repeat of a post, for a few minutes.
func nonce(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:12])
}

// mark spells 40 bits of a key's hash in characters of no width. It ends each
// post's content, since a channel's history does not give the nonce back.
func mark(key string) string {
	digits := [4]string{"\u200b", "\u200c", "\u2060", "\u2063"}
	sum := sha256.Sum256([]byte(key))
	var spelled strings.Builder
	for _, b := range sum[:5] {
		for shift := 0; shift < 8; shift += 2 {
			spelled.WriteString(digits[b>>shift&3])
		}
	}
	return spelled.String()
}

// Find implements [chat.Adapter]. It reads at most 2,000 messages, oldest first,
// and past those returns [chat.ErrNoHistory].
func (a *Adapter) Find(ctx context.Context, channel chat.ID, key string, since time.Time) (chat.MessageID, error) {
	wanted, after := mark(key), snowflakeAt(since.Add(-clockSkew))
	for read := range historyPages {
		path := fmt.Sprintf("%s?after=%d&limit=%d", messagesPath(channel), after, historyPage)
		page, err := rest.Fetch[[]posted](ctx, a.api, rest.Request{Method: http.MethodGet, Path: path, Bucket: "history " + string(channel)})
		if err != nil {
			return "", historyError(err)
		}
		for _, m := range slices.Backward(page) {
			if m.Author.Bot && m.WebhookID == "" && strings.Contains(m.Content, wanted) {
				return chat.MessageID(m.ID), nil
			}
			after = max(after, snowflake(m.ID))
		}
		if len(page) == 0 && read == 0 {
			return "", a.checkEmpty(ctx, channel, after)
		} else if len(page) < historyPage {
			return "", nil
		}
	}
	return "", chat.ErrNoHistory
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
