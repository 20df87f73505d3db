package slack

import (
	"context"
	"errors"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// Post implements [chat.Adapter].
func (a *Adapter) Post(ctx context.Context, at chat.Place, key string, message chat.Reply) (chat.MessageID, error) {
	d := a.prepare(ctx, message, time.Now().Add(a.timing.pacing))
	d.notifies = message.Ping
	ts, shown, err := a.post(ctx, at.Channel.Native(), d, a.briefly(urgent), mark{Key: key}.option())
	if err == nil {
		posted := slack.NewRefToMessage(at.Channel.Native(), ts)
		a.heads.Add(posted, ts)
		if shown != nil {
			a.shown.Add(posted, shown)
		}
	}
	return chat.MessageID(ts), err
}

// post also returns the images that the message shows, or nil.
func (a *Adapter) post(ctx context.Context, channel string, d draft, p pace, extra ...slack.MsgOption) (ts string, shown []image, err error) {
	if err := a.takePost(ctx, channel, p); err != nil {
		return "", nil, err
	}
	shown, err = a.sendPictured(ctx, d, a.uploadAll(ctx, drawAll(channel, d), p), func(m message) (err error) {
		ts, err = a.postMessage(ctx, channel, m, extra...)
		return err
	})
	if err != nil {
		a.joined.Remove(channel)
	}
	return ts, shown, a.translate(err, a.limits.channel(channel))
}

func (a *Adapter) takePost(ctx context.Context, channel string, p pace) error {
	if err := a.limits.channel(channel).take(ctx, p); err != nil {
		return err
	}
	return a.limits.posts.take(ctx, p)
}

func (a *Adapter) postMessage(ctx context.Context, channel string, m message, extra ...slack.MsgOption) (ts string, err error) {
	_, ts, err = a.api.PostMessageContext(ctx, channel, m.content(), slack.MsgOptionCompose(extra...))
	if err == nil && ts == "" { // the SDK passes a failure that has no name
		err = errors.New("chat.postMessage returned no timestamp")
	}
	return ts, err
}

// OpenThread implements [chat.Adapter]. On Slack any message can head a
// thread, so there is nothing to do.
func (*Adapter) OpenThread(context.Context, chat.Place, chat.MessageID, string) error { return nil }

// CommandsInThreads is false: Slack does not run an app's commands there.
func (*Adapter) CommandsInThreads() bool { return false }
