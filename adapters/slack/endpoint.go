package slack

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/slack-go/slack/socketmode"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// ServeHTTP takes Slack's commands, interactions and events. The reply is the ack, and the work may go on after it.
// The caller bounds the body's size.
func (h *Hosted) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	received := time.Now()
	body, err := signedBody(r, h.options.OAuth.SigningSecret)
	var d delivery
	if err == nil {
		d, err = readDelivery(body, received)
	}
	switch _, tooLong := errors.AsType[*http.MaxBytesError](err); {
	case errors.Is(err, errSSLCheck):
	case errors.Is(err, errUnsigned):
		w.WriteHeader(http.StatusUnauthorized)
	case tooLong:
		w.WriteHeader(http.StatusRequestEntityTooLarge)
	case err != nil:
		w.WriteHeader(http.StatusBadRequest)
	case d.Challenge != "":
		w.Header().Set("Content-Type", "text/plain")
		_, _ = io.WriteString(w, d.Challenge) // fails only if Slack has gone
	default:
		h.serve(w, r, d)
	}
}

// serve waits for a delivery's ack. Without one it answers 503, after which Slack sends an event again.
func (h *Hosted) serve(w http.ResponseWriter, r *http.Request, d delivery) {
	ctx, cancel := context.WithTimeout(r.Context(), h.timing.call)
	defer cancel()
	sent := make(chan struct{})
	d.send = func(payload json.RawMessage) error {
		defer close(sent)
		// Slack may hang up as soon as it has the ack, so only a hang-up before that loses it.
		return errors.Join(r.Context().Err(), writeAck(w, payload))
	}
	if h.route(ctx, d) {
		select {
		case <-sent:
		case <-ctx.Done():
		}
	}
	if d.acked.Swap(true) {
		<-sent
	} else {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
}

// writeAck sends the whole reply at once, so that it reaches Slack before any call that follows it.
func writeAck(w http.ResponseWriter, payload json.RawMessage) error {
	if payload != nil {
		w.Header().Set("Content-Type", "application/json")
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(payload)))
	_, err := w.Write(payload)
	return errors.Join(err, http.NewResponseController(w).Flush())
}

// route hands a delivery to its workspace, and reports whether an ack will come.
func (h *Hosted) route(ctx context.Context, d delivery) bool {
	select {
	case <-h.begun:
	case <-ctx.Done():
		return false
	}
	serving, lasting := h.running.Load(), context.WithoutCancel(ctx)
	for _, group := range d.groups() {
		w, err := h.workspace(ctx, group)
		if err == nil {
			return (&session{w, serving}).dispatch(lasting, d.envelope)
		}
		if !errors.Is(err, chat.ErrNotInstalled) {
			h.log.Warn("a workspace's install could not be read", "group", group, "error", err)
			return false
		}
	}
	return serving.tryGo(lasting, func(ctx context.Context) { h.answerWithoutToken(ctx, serving.handler, d) })
}

// answerWithoutToken answers a workspace that has the app while the bot has no token for it, as after a move from Socket Mode.
func (h *Hosted) answerWithoutToken(ctx context.Context, bot chat.Handler, d delivery) {
	defer d.ack()
	if len(d.groups()) == 0 {
		return
	}
	if d.Event.Type == uninstallEvent {
		h.end(ctx, d.groups()[0], "")
	}
	if d.ResponseURL == "" {
		return
	}
	language := text.In(bot.LanguageOf(ctx, chat.Place{Group: d.groups()[0]}))
	address := h.options.PublicURL + "/slack/install"
	offer := draft{Reply: language.Private("slack.not_installed", text.Span("link", chat.Link{Text: address, URL: address}))}.response(origin{})
	if d.kind == socketmode.RequestTypeSlashCommands {
		d.ackWith(offer)
		return
	}
	d.ack()
	h.logFailure(h.respond(ctx, d.ResponseURL, offer))
}
