package slack

import (
	"context"
	"errors"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/wordbot/wordbot/bot/chat"
)

// Hosted is a [chat.Adapter] and a [chat.Hosted] for any number of workspaces, which install it by OAuth and reach it over HTTP.
type Hosted struct {
	*app
	installs   chat.Installs
	workspaces *lru.Cache[chat.ID, *workspace]
	// begun is closed, and begunAt set, when Run begins.
	begun   chan struct{}
	begunAt time.Time
}

// NewHosted returns an adapter. It makes no call until it is used.
func NewHosted(o Options) *Hosted { return newHosted(o, newTransport(), o.timing()) }

func newHosted(o Options, transport *http.Transport, t timing) *Hosted {
	o.Hosted = true
	return &Hosted{app: newApp(o, transport, t), workspaces: newCache[chat.ID, *workspace](maxWorkspaces), begun: make(chan struct{})}
}

// Hosting implements [chat.Hosted].
func (h *Hosted) Hosting() chat.Hosting {
	o := h.options.OAuth
	return chat.Hosting{Application: o.ClientID, Key: o.TokenKey, OldKey: o.OldTokenKey, Retention: retention}
}

// UseInstalls implements [chat.Hosted].
func (h *Hosted) UseInstalls(installs chat.Installs) { h.installs = installs }

// Run implements [chat.Adapter]. It may be called once. No workspace's fate ends it.
func (h *Hosted) Run(ctx context.Context, bot chat.Handler) error {
	serving := h.begin(bot)
	h.begunAt = time.Now()
	close(h.begun)
	bot.Notice(ctx, chat.Connection{Platform: platform, Up: true})
	h.checkInstalls(ctx)
	serving.jobs.Drain()
	h.http.CloseIdleConnections()
	return nil
}

// within runs a call for a group's workspace. One that has yet to install the app, such as after
// a move from Socket Mode, is asked for again later, so that its schedule is not paused.
func within[T any](ctx context.Context, h *Hosted, group chat.ID, call func(*workspace) (T, error)) (none T, _ error) {
	w, err := h.workspace(ctx, group)
	if errors.Is(err, chat.ErrNotInstalled) {
		return none, &chat.BusyError{RetryAfter: time.Minute}
	}
	if err != nil {
		return none, err
	}
	return call(w)
}

// Post implements [chat.Adapter].
func (h *Hosted) Post(ctx context.Context, at chat.Place, key string, message chat.Reply) (chat.MessageID, error) {
	return within(ctx, h, at.Group, func(w *workspace) (chat.MessageID, error) { return w.Post(ctx, at, key, message) })
}

// Edit implements [chat.Adapter].
func (h *Hosted) Edit(ctx context.Context, at chat.Place, id chat.MessageID, key string, message chat.Reply) error {
	_, err := within(ctx, h, at.Group, func(w *workspace) (none struct{}, _ error) { return none, w.Edit(ctx, at, id, key, message) })
	return err
}

// SendDirect implements [chat.Adapter].
func (h *Hosted) SendDirect(ctx context.Context, from chat.Place, user chat.ID, key string, message chat.Reply) (chat.MessageID, error) {
	return within(ctx, h, from.Group, func(w *workspace) (chat.MessageID, error) { return w.SendDirect(ctx, from, user, key, message) })
}

// Tell implements [chat.Adapter].
func (h *Hosted) Tell(ctx context.Context, at chat.Place, user chat.ID, message chat.Reply) error {
	_, err := within(ctx, h, at.Group, func(w *workspace) (none struct{}, _ error) { return none, w.Tell(ctx, at, user, message) })
	return err
}

// HasLeft implements [chat.Adapter].
func (h *Hosted) HasLeft(ctx context.Context, group, user chat.ID) (bool, error) {
	return within(ctx, h, group, func(w *workspace) (bool, error) { return w.HasLeft(ctx, group, user) })
}

// Names implements [chat.Adapter].
func (h *Hosted) Names(ctx context.Context, at chat.Place, users []chat.ID) map[chat.ID]string {
	w, err := h.workspace(ctx, at.Group)
	if err != nil {
		return nil
	}
	return w.Names(ctx, at, users)
}
