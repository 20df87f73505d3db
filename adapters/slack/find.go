package slack

import (
	"context"
	"encoding/json"
	"net/url"
	"strconv"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

const markType = "wordbot_post"

// mark is the metadata of a posted message, which any member can read.
type mark struct {
	Key string `json:"key"`
	// Of is the timestamp of the message whose pictures this one shows, if any.
	Of string `json:"of"`
}

func (m mark) option() slack.MsgOption {
	payload := map[string]any{"key": m.Key} // the SDK's type
	if m.Of != "" {
		payload["of"] = m.Of
	}
	return slack.MsgOptionMetadata(slack.SlackMetadata{EventType: markType, EventPayload: payload})
}

type historyPage struct {
	Messages []pastMessage `json:"messages"`
	More     nextPage      `json:"response_metadata"`
}

type nextPage struct {
	Cursor string `json:"next_cursor"`
}

type pastMessage struct {
	TS       string          `json:"ts"`
	Metadata json.RawMessage `json:"metadata"` // of any app, in any shape
}

// readMark returns the zero value for the metadata of a message that is not one of the bot's posts.
func readMark(raw json.RawMessage) mark {
	var metadata struct {
		Type    string `json:"event_type"`
		Payload mark   `json:"event_payload"`
	}
	if json.Unmarshal(raw, &metadata) != nil || metadata.Type != markType {
		return mark{}
	}
	return metadata.Payload
}

// Find implements [chat.Adapter].
func (w *workspace) Find(ctx context.Context, at chat.Place, key string, since time.Time) (chat.MessageID, error) {
	const clockSkew = time.Minute
	ts, err := w.find(ctx, at.Channel.Native(), key, strconv.FormatInt(max(since.Add(-clockSkew).Unix(), 0), 10))
	return chat.MessageID(ts), err
}

// CountAfter implements [chat.Adapter]. It leaves room for the searches that posts wait for.
func (w *workspace) CountAfter(ctx context.Context, at chat.Place, id chat.MessageID, limit int) (int, error) {
	page, err := w.history(ctx, at.Channel.Native(), url.Values{"oldest": {string(id)}, "limit": {strconv.Itoa(limit)}}, pace{routine, 0})
	return len(page.Messages), err
}

// DropsMarks is false: Slack keeps a message's metadata.
func (*app) DropsMarks() bool { return false }

func (w *workspace) find(ctx context.Context, channel, key, after string) (ts string, err error) {
	query := url.Values{"oldest": {after}, "limit": {"200"}}
	// A search that has begun waits for its pages, or a long one would never end.
	for p := w.briefly(urgent); ; p.patience = w.timing.call {
		page, err := w.history(ctx, channel, query, p)
		if err != nil {
			return "", err
		}
		for _, m := range page.Messages {
			if found := readMark(m.Metadata); found != (mark{}) && found.Key == key {
				return m.TS, nil
			}
		}
		if page.More.Cursor == "" {
			return "", nil
		}
		query.Set("cursor", page.More.Cursor)
	}
}

func (w *workspace) history(ctx context.Context, channel string, query url.Values, p pace) (historyPage, error) {
	if w.options.Hosted {
		return historyPage{}, chat.ErrNoHistory
	}
	if err := w.limits.history.take(ctx, p); err != nil {
		return historyPage{}, err
	}
	query.Set("channel", channel)
	query.Set("include_all_metadata", "1")
	page, err := fetch[historyPage](ctx, w, "conversations.history", query)
	if errorCode(err) == "missing_scope" {
		return page, chat.ErrNoHistory
	}
	return page, w.translate(err, w.limits.history)
}
