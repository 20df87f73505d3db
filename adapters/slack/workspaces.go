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

// maxWorkspaces is how many are held in memory. One that is dropped loses only its caches and budgets.
const maxWorkspaces = 20_000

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

// credentials returns those that a hosted workspace was opened with.
func (w *workspace) credentials() string {
	return credentials{w.token, w.botUser, w.home.organisation}.encode()
}

// workspace returns a group's, or [chat.ErrNotInstalled]. It reads the install each time, since another
// process may have ended or renewed it. While the database is down, the workspaces in memory go on.
func (h *Hosted) workspace(ctx context.Context, group chat.ID) (*workspace, error) {
	held, known := h.workspaces.Get(group)
	if known {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, h.timing.install)
		defer cancel()
	}
	stored, err := h.installs.Read(ctx, group)
	switch {
	case errors.Is(err, chat.ErrNotInstalled), err != nil && !known:
		h.workspaces.Remove(group)
		return nil, err
	case err != nil, known && held.credentials() == stored:
		return held, nil
	}
	var granted credentials
	if json.Unmarshal([]byte(stored), &granted) != nil {
		return nil, fmt.Errorf("the install of %s cannot be read", group)
	}
	opened := h.open(group, granted)
	// Requests that come at once must share one set of budgets.
	if raced, ok, _ := h.workspaces.PeekOrAdd(group, opened); ok && raced.credentials() == stored {
		return raced, nil
	}
	h.workspaces.Add(group, opened)
	return opened, nil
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
		serving.tryGo(context.Background(), func(ctx context.Context) { h.end(ctx, w.home.group(), w.credentials()) })
	}
}

// uninstallReported asks Slack whether the token is really dead, since the event may be older than a reinstall.
func (h *Hosted) uninstallReported(ctx context.Context, s *session, e *envelope, _ chat.ID) {
	defer e.ack() // if Slack cannot be asked just now, checkInstalls finds out
	if _, err := s.identify(ctx); errors.Is(err, chat.ErrTokenRefused) {
		h.end(ctx, s.home.group(), s.credentials())
	}
}

// end has no effect on an install that has replaced the one with these credentials.
func (h *Hosted) end(ctx context.Context, group chat.ID, credentials string) {
	if err := h.installs.End(ctx, group, credentials); err != nil {
		h.log.Error("an uninstall could not be recorded", "group", group, "error", err)
	}
}

// checkInstalls tries each token once a day until ctx ends. That finds the uninstalls whose events were lost.
func (h *Hosted) checkInstalls(ctx context.Context) {
	const gap, idle = 500 * time.Millisecond, time.Minute
	for wait := gap; sleep.For(ctx, wait); {
		group, err := h.installs.TakeUnchecked(ctx)
		wait = gap
		if group == "" || err != nil {
			wait = idle
			continue
		}
		_, err = within(ctx, h, group, func(w *workspace) (*slack.AuthTestResponse, error) { return w.identify(ctx) })
		if err != nil && !errors.Is(err, chat.ErrUninstalled) && ctx.Err() == nil {
			h.log.Warn("a workspace's token could not be checked", "group", group, "error", err)
		}
	}
}
