package slack

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// workspace acts for one install, which may span an organisation. It has its own token, rate
// budgets and caches, so whatever Slack does to it affects no other.
type workspace struct {
	*app
	owner  owner
	token  string
	api    *slack.Client
	limits *limits

	// These are set before the first request.
	home    installation
	botUser string

	// These count the jobs in hand.
	requests, refusals atomic.Int32

	users      *lru.Cache[string, user]
	joined     *lru.Cache[string, time.Time] // when the bot was last seen in a channel
	files      *lru.Cache[fileKey, string]
	shown      *lru.Cache[slack.ItemRef, []image] // the pictures of the bot's posts
	heads      *lru.Cache[slack.ItemRef, string]  // see threadHead
	userGroups atomic.Pointer[userGroups]
}

// owner is the adapter that holds a workspace, and decides what the end of its install means.
type owner interface {
	// tokenRejected waits for nothing.
	tokenRejected(w *workspace, rejection *tokenError)
	// uninstallReported acknowledges the event once it is dealt with.
	uninstallReported(ctx context.Context, s *session, e *envelope, group chat.ID)
}

func (a *app) newWorkspace(token string, o owner) *workspace {
	return &workspace{
		app: a, owner: o, token: token,
		api:    slack.New(token, slack.OptionAppLevelToken(a.options.AppToken), slack.OptionAPIURL(a.base), slack.OptionHTTPClient(a.http)),
		limits: newLimits(a.options.Unpaced, a.replicas),
		users:  newCache[string, user](10_000),
		joined: newCache[string, time.Time](1000),
		files:  newCache[fileKey, string](256),
		shown:  newCache[slack.ItemRef, []image](256),
		heads:  newCache[slack.ItemRef, string](1000),
	}
}

// identify checks the bot token.
func (w *workspace) identify(ctx context.Context) (*slack.AuthTestResponse, error) {
	identity, err := w.api.AuthTestContext(ctx)
	if err == nil && identity.TeamID == "" {
		err = errors.New("auth.test named no workspace")
	}
	return identity, w.translate(err, nil)
}
