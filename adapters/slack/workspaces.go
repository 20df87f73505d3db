package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	// maxWorkspaces is how many are held in memory. One that is dropped loses only its caches and budgets.
	maxWorkspaces = 20_000
	// installLife is how long an install is taken on trust, since another replica may have ended or renewed it.
	installLife = 5 * time.Second
	// installPatience leaves time to answer a request with the install as it was last read.
	installPatience = time.Second
)

// credentials is what is stored, sealed, of an install. Its field tags are a storage format.
type credentials struct {
	Token   string `json:"token"`
	BotUser string `json:"bot_user"`
	// Organisation is empty outside Enterprise Grid.
	Organisation string `json:"organisation,omitempty"`
}

func (c credentials) encode() string {
	encoded, _ := json.Marshal(c) // only strings
	return string(encoded)
}

// heldWorkspace is a workspace with the install that it was made from.
type heldWorkspace struct {
	*workspace
	install chat.Install
	readAt  time.Time
}

// workspace returns a group's, or [chat.ErrNotInstalled]. While the database is down, those in memory go on.
func (h *Hosted) workspace(ctx context.Context, group chat.ID) (*workspace, error) {
	held, known := h.workspaces.Get(group)
	if known && time.Since(held.readAt) < installLife {
		return held.workspace, nil
	}
	if known {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, installPatience)
		defer cancel()
	}
	switch install, err := h.installs.Read(ctx, group); {
	case errors.Is(err, chat.ErrNotInstalled):
		h.workspaces.Remove(group)
		return nil, err
	case err != nil && !known:
		return nil, err
	case err == nil && install != held.install:
		var granted credentials
		if err := json.Unmarshal([]byte(install.Credentials), &granted); err != nil {
			return nil, fmt.Errorf("the install of %s cannot be read", group)
		}
		held = heldWorkspace{workspace: h.open(group, granted), install: install}
		held.manager = install.Manager
	}
	held.readAt = time.Now()
	// Requests that come at once must share one set of budgets.
	if raced, ok, _ := h.workspaces.PeekOrAdd(group, held); ok && raced.install == held.install {
		held.workspace = raced.workspace
	}
	h.workspaces.Add(group, held)
	return held.workspace, nil
}

func (h *Hosted) open(group chat.ID, granted credentials) *workspace {
	w := h.newWorkspace(granted.Token, h)
	w.home, w.botUser = installation{team: group.Native(), organisation: granted.Organisation}, granted.BotUser
	return w
}

// tokenRejected ends an install only if Slack knows its token for a dead one. A token that is
// merely refused may have been sent to the wrong SLACK_API_URL, or from outside a workspace's allowed addresses.
func (h *Hosted) tokenRejected(w *workspace, rejection *tokenError) {
	if serving := h.running.Load(); serving != nil && errors.Is(rejection, chat.ErrUninstalled) {
		serving.tryGo(context.Background(), func(ctx context.Context) { h.end(ctx, w) })
	}
}

// uninstallReported asks Slack whether the token is really dead, since the event may be older than a reinstall.
func (h *Hosted) uninstallReported(ctx context.Context, s *session, e *envelope, _ chat.ID) {
	defer e.ack() // if Slack cannot be asked just now, checkInstalls finds out
	if _, err := s.identify(ctx); errors.Is(err, chat.ErrTokenRefused) {
		h.end(ctx, s.workspace)
	}
}

// end has no effect on an install that has replaced the workspace's.
func (h *Hosted) end(ctx context.Context, w *workspace) {
	group := w.home.group()
	if err := h.installs.End(ctx, group, credentials{w.token, w.botUser, w.home.organisation}.encode()); err != nil {
		h.log.Error("an uninstall could not be recorded", "group", group, "error", err)
	}
	h.workspaces.Remove(group)
}

// checkInstalls tries each token once a day until ctx ends. That finds the uninstalls whose events were lost.
func (h *Hosted) checkInstalls(ctx context.Context) {
	const gap, idle = 500 * time.Millisecond, time.Minute
	for wait := gap; sleep.For(ctx, wait); {
		group, err := h.installs.TakeUnchecked(ctx)
		if wait = gap; group == "" || err != nil {
			wait = idle
			continue
		}
		_, err = within(ctx, h, group, func(w *workspace) (*slack.AuthTestResponse, error) { return w.identify(ctx) })
		if err != nil && !errors.Is(err, chat.ErrUninstalled) && ctx.Err() == nil {
			h.log.Warn("a workspace's token could not be checked", "group", group, "error", err)
		}
	}
}
