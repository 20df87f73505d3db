package slack

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// A posted message carries its key as metadata, which any member can read.
const (
	markType  = "wordbot_post"
	markField = "key"
)

func mark(key string) slack.MsgOption {
	return slack.MsgOptionMetadata(slack.SlackMetadata{EventType: markType, EventPayload: map[string]any{markField: key}})
}

// pace says how a message draws on the rate limits.
type pace struct {
	priority priority
	patience time.Duration
}

func (a *Adapter) briefly(p priority) pace { return pace{p, a.timing.pacing} }

// Post implements [chat.Adapter].
func (a *Adapter) Post(ctx context.Context, channel chat.ID, key string, message chat.Reply) (chat.MessageID, error) {
	d := a.prepare(ctx, message, time.Now().Add(a.timing.pacing))
	ts, err := a.post(ctx, channel.Native(), d, a.briefly(urgent), mark(key))
	return chat.MessageID(ts), err
}

func (a *Adapter) post(ctx context.Context, channel string, d draft, p pace, extra slack.MsgOption) (ts string, err error) {
	inChannel := a.limits.channel(channel)
	for _, b := range []*budget{inChannel, a.limits.posts} {
		if err := b.take(ctx, p.priority, p.patience); err != nil {
			return "", err
		}
	}
	err = a.sendPictured(ctx, channel, d, p, func(m message) (err error) {
		_, ts, err = a.api.PostMessageContext(ctx, channel, m.content(), extra)
		return err
	})
	if err == nil && ts == "" { // the SDK passes a failure that has no name
		err = errors.New("chat.postMessage returned no timestamp")
	}
	if err != nil {
		a.joined.Remove(channel)
	}
	return ts, a.translate(err, inChannel)
}

// Edit implements [chat.Adapter]. An edit with a picture reveals a puzzle, so it
// goes ahead of the scoreboards.
func (a *Adapter) Edit(ctx context.Context, channel chat.ID, id chat.MessageID, key string, message chat.Reply) error {
	return a.edit(ctx, channel.Native(), string(id), key, a.prepare(ctx, message, time.Now().Add(a.timing.pacing)))
}

func (a *Adapter) edit(ctx context.Context, channel, ts, key string, d draft) error {
	p := a.briefly(routine)
	if d.hasPictures() {
		p.priority = urgent
	}
	if err := a.limits.edits.take(ctx, p.priority, p.patience); err != nil {
		return err
	}
	err := a.sendPictured(ctx, channel, d, p, func(m message) error {
		_, edited, _, err := a.api.UpdateMessageContext(ctx, channel, ts, m.content(), mark(key))
		if err == nil && edited == "" {
			return errors.New("chat.update returned no timestamp")
		}
		return err
	})
	return a.translate(err, a.limits.edits)
}

// Find implements [chat.Adapter].
func (a *Adapter) Find(ctx context.Context, channel chat.ID, key string, since time.Time) (chat.MessageID, error) {
	const clockSkew = time.Minute
	query := slack.GetConversationHistoryParameters{
		ChannelID: channel.Native(), Limit: 200, IncludeAllMetadata: true,
		Oldest: strconv.FormatInt(max(since.Add(-clockSkew).Unix(), 0), 10),
	}
	// A search that has begun waits for its pages, or a long one would never end.
	for patience := a.timing.pacing; ; patience = a.timing.call {
		if err := a.limits.history.take(ctx, urgent, patience); err != nil {
			return "", err
		}
		page, err := a.api.GetConversationHistoryContext(ctx, &query)
		switch {
		case errorCode(err) == "missing_scope":
			return "", chat.ErrNoHistory
		case err != nil:
			return "", a.translate(err, a.limits.history)
		case !page.Ok:
			return "", errors.New("conversations.history failed and did not say why")
		}
		for _, m := range page.Messages {
			if m.Metadata.EventType == markType && m.Metadata.EventPayload[markField] == key {
				return chat.MessageID(m.Timestamp), nil
			}
		}
		if query.Cursor = page.ResponseMetaData.NextCursor; query.Cursor == "" {
			return "", nil
		}
	}
}

// OpenThread implements [chat.ThreadOpener]. On Slack any message can head a
// thread, so there is nothing to do.
func (*Adapter) OpenThread(context.Context, chat.ID, chat.MessageID, string) error { return nil }

// CommandsInThreads is false: Slack does not run an app's commands there.
func (*Adapter) CommandsInThreads() bool { return false }
