package slack

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

// origin is where a request came from, and so where its answer goes.
type origin struct {
	Channel string `json:"channel"`
	Thread  string `json:"thread,omitempty"`
	User    string `json:"-"`
	// ResponseURL works five times within half an hour, in any conversation.
	ResponseURL string `json:"response_url,omitempty"`
	// Home is set for the Home tab, which has no response URL. Channel is then
	// the user's conversation with the bot.
	Home bool `json:"home,omitempty"`
	// ephemeral is set if a control of a private message was used.
	ephemeral bool
}

func (o origin) request(source chat.Source, e *envelope) chat.Request {
	return chat.Request{
		Event: e.id, Source: source, Sent: e.received,
		Channel: platform.ID(o.Channel), User: platform.ID(o.User), Thread: chat.MessageID(o.Thread),
		Direct: strings.HasPrefix(o.Channel, "D") || o.Channel == o.User,
	}
}

// response is the draft as text, for an ack or a response URL.
func (d draft) response(to origin) slack.WebhookMessage {
	m := d.message(nil)
	response := slack.WebhookMessage{
		Text: m.notification, Blocks: &slack.Blocks{BlockSet: m.blocks},
		ResponseType: slack.ResponseTypeEphemeral, ThreadTimestamp: to.Thread,
		ReplaceOriginal: d.Replace && to.ephemeral && !d.Public,
		UnfurlLinks:     new(false), UnfurlMedia: new(false),
	}
	if d.Public {
		response.ResponseType = slack.ResponseTypeInChannel
	}
	return response
}

// canPicture reports whether an answer has pictures that can be sent at once.
// Slack shows no upload in a private message.
func (w *workspace) canPicture(d draft, to origin) bool {
	return d.Public && d.hasPictures() && w.limits.uploads.allows(routine) && w.limits.channel(to.Channel).allows(routine)
}

// deliver sends an answer that no ack carried, by the best route that works.
// After an unclear failure it tries the next: twice is better than never.
func (w *workspace) deliver(ctx context.Context, to origin, d draft) error {
	if to.Home {
		return w.answerDirectly(ctx, to, d)
	}
	if w.canPicture(d, to) && w.mayBeIn(ctx, to.Channel) {
		if _, _, err := w.post(ctx, to.Channel, d, pace{routine, 0}, inThread(to.Thread)); err == nil {
			return nil
		}
	}
	if linked, ok := w.withLinkedPictures(d); ok && w.sendLinked(ctx, func() error { return w.respond(ctx, to.ResponseURL, linked.response(to)) }) {
		return nil
	}
	first := w.respond(ctx, to.ResponseURL, d.response(to))
	if first == nil {
		return nil
	}
	if second := w.deliverByAPI(ctx, to, d); second != nil {
		return errors.Join(first, second)
	}
	return nil
}

// deliverByAPI works only in conversations that the bot is in.
func (w *workspace) deliverByAPI(ctx context.Context, to origin, d draft) error {
	if to.Home {
		return w.answerDirectly(ctx, to, d)
	}
	if d.Public {
		_, _, err := w.post(ctx, to.Channel, d, w.briefly(routine), inThread(to.Thread))
		return err
	}
	return w.postEphemeral(ctx, to, d)
}

func (w *workspace) postEphemeral(ctx context.Context, to origin, d draft) error {
	_, err := w.api.PostEphemeralContext(ctx, to.Channel, to.User, d.message(nil).content(), inThread(to.Thread))
	return w.translate(err, nil)
}

func inThread(ts string) slack.MsgOption {
	if ts == "" {
		return slack.MsgOptionCompose()
	}
	return slack.MsgOptionTS(ts)
}

// respond posts to a response URL, and waits out one short rate limit. The SDK's
// own call would take a 200 that says ok:false for success.
func (a *app) respond(ctx context.Context, url string, m slack.WebhookMessage) error {
	payload, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return redact(retry.Policy{Tries: 2}.Do(ctx, retry.IsBusy, func() error {
		_, _, err := a.send(ctx, url, http.Header{"Content-Type": {"application/json"}}, payload)
		if wait, limited := retryAfter(err); limited && wait <= a.timing.call {
			return &chat.BusyError{RetryAfter: wait}
		}
		return err
	}))
}

func (a *app) logFailure(delivery error) {
	if delivery != nil {
		a.log.Warn("an answer could not be delivered", "error", delivery)
	}
}
