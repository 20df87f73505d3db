package slack

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	maxRequests = 256
	maxRefusals = 64
	// requestLife covers the handler, an upload's processing and a fallback.
	requestLife = 30 * time.Second
)

// session hands Slack's requests to the bot, for the length of one Run.
type session struct {
	*Adapter
	handler chat.Handler
	forms   lookup.Forms
	home    installation // set before the first socket opens
	botUser string       // likewise

	requests, refusals *inflight.Pool
	answered           *lru.Cache[string, struct{}] // the latest direct messages, by their request's Event
}

func (a *Adapter) newSession(h chat.Handler) *session {
	return &session{
		Adapter: a, handler: h, forms: lookup.NewForms(h),
		requests: inflight.NewPool(maxRequests, a.log),
		refusals: inflight.NewPool(maxRefusals, a.log),
		answered: newCache[string, struct{}](10_000),
	}
}

// dispatch runs in a socket's read loop, so it waits for nothing.
func (s *session) dispatch(ctx context.Context, e *envelope) {
	switch e.Type {
	case socketmode.RequestTypeSlashCommands:
		s.admit(ctx, e, s.answerCommand)
	case socketmode.RequestTypeInteractive:
		s.admit(ctx, e, s.answerInteraction)
	case socketmode.RequestTypeEventsAPI:
		s.receiveEvent(ctx, e)
	default:
		e.ack()
	}
}

// asker gets the reply to a request. If that takes too long, it calls acknowledge first.
type asker func(ctx context.Context, r chat.Request, received time.Time, acknowledge func()) (reply chat.Reply, late bool)

// admit answers an envelope with the bot's help, or with "busy" if there is no
// room. With no room even for that, Slack tells the user of a timeout.
func (s *session) admit(ctx context.Context, e *envelope, answer func(context.Context, *envelope, asker)) {
	if !start(ctx, s.requests, func(ctx context.Context) { answer(ctx, e, s.askBot) }) {
		start(ctx, s.refusals, func(ctx context.Context) { answer(ctx, e, s.answerBusy) })
	}
}

func start(ctx context.Context, pool *inflight.Pool, job func(context.Context)) bool {
	return pool.TryGo(func() {
		ctx, cancel := context.WithTimeout(ctx, requestLife)
		defer cancel()
		job(ctx)
	})
}

func (s *session) askBot(ctx context.Context, r chat.Request, received time.Time, acknowledge func()) (chat.Reply, bool) {
	return inflight.Ask(ctx, s.handler, r, rights{s.Adapter, s.home, r}, received, acknowledge)
}

// answerBusy is the [asker] of a request for which there is no room.
func (s *session) answerBusy(ctx context.Context, r chat.Request, _ time.Time, _ func()) (chat.Reply, bool) {
	if r.Source == chat.Opening || r.Source == chat.Visited { // the plain form and the old page will do
		return chat.Reply{}, false
	}
	return text.In(s.handler.LanguageOf(ctx, r.Group)).Busy(), false
}

func (s *session) drain() {
	s.requests.Drain()
	s.refusals.Drain()
}

// decode reads an envelope's payload. One that cannot be read is acknowledged,
// since sending it again would not help.
func decode[P any](s *session, e *envelope) (payload P, ok bool) {
	if json.Unmarshal(e.Payload, &payload) != nil {
		s.log.Warn("ignored a payload that does not decode", "type", e.Type)
		e.ack()
		return payload, false
	}
	return payload, true
}

// identify checks the bot token.
func (a *Adapter) identify(ctx context.Context) (*slack.AuthTestResponse, error) {
	identity, err := a.api.AuthTestContext(ctx)
	if err == nil && identity.TeamID == "" {
		err = errors.New("auth.test named no workspace")
	}
	return identity, a.translate(err, nil)
}

// announce tells the bot of its one group, if the bot token still works.
func (s *session) announce(ctx context.Context) {
	start(ctx, s.requests, func(ctx context.Context) {
		if _, err := s.identify(ctx); err == nil {
			s.handler.Notice(ctx, chat.Roster{
				Platform: platform,
				Groups:   []chat.ID{s.home.group()},
				Covers:   func(group chat.ID) bool { return group.Platform() == platform },
			})
		}
	})
}
