package slack

import (
	"context"
	"errors"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// Post implements [chat.Adapter].
func (w *workspace) Post(ctx context.Context, at chat.Place, key string, message chat.Reply) (chat.MessageID, error) {
	d := w.prepare(ctx, message, time.Now().Add(w.timing.pacing))
	d.notifies = message.Ping
	ts, shown, err := w.post(ctx, at.Channel.Native(), d, w.briefly(urgent), mark{Key: key}.option())
	if err == nil {
		posted := slack.NewRefToMessage(at.Channel.Native(), ts)
		w.heads.Add(posted, ts)
		if shown != nil {
			w.shown.Add(posted, shown)
		}
	}
	return chat.MessageID(ts), err
}

// post also returns the images that the message shows, or nil.
func (w *workspace) post(ctx context.Context, channel string, d draft, p pace, extra ...slack.MsgOption) (ts string, shown []image, err error) {
	if err := w.takePost(ctx, channel, p); err != nil {
		return "", nil, err
	}
	shown, err = w.sendPictured(ctx, d, w.uploadAll(ctx, drawAll(channel, d), p), func(m message) (err error) {
		ts, err = w.postMessage(ctx, channel, m, extra...)
		return err
	})
	if err != nil {
		w.joined.Remove(channel)
	}
	return ts, shown, w.translate(err, w.limits.channel(channel))
}

func (w *workspace) takePost(ctx context.Context, channel string, p pace) error {
	if err := w.limits.channel(channel).take(ctx, p); err != nil {
		return err
	}
	return w.limits.posts.take(ctx, p)
}

func (w *workspace) postMessage(ctx context.Context, channel string, m message, extra ...slack.MsgOption) (ts string, err error) {
	_, ts, err = w.api.PostMessageContext(ctx, channel, m.content(), slack.MsgOptionCompose(extra...))
	if err == nil && ts == "" { // the SDK passes a failure that has no name
		err = errors.New("chat.postMessage returned no timestamp")
	}
	return ts, err
}

// OpenThread implements [chat.Adapter]. On Slack any message can head a
// thread, so there is nothing to do.
func (*app) OpenThread(context.Context, chat.Place, chat.MessageID, string) error { return nil }

// CommandsInThreads is false: Slack does not run an app's commands there.
func (*app) CommandsInThreads() bool { return false }
