package slack

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"time"

	"github.com/slack-go/slack/socketmode"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	// A workspace may have this many requests in hand, and this many more that are being told "busy".
	maxRequests, maxRefusals = 256, 64
	// maxJobs is for all workspaces together.
	maxJobs = 16 * (maxRequests + maxRefusals)
)

// service is what lasts for one call of Run.
type service struct {
	handler chat.Handler
	forms   lookup.Forms
	jobs    *inflight.Pool
	jobLife time.Duration
}

func (a *app) begin(h chat.Handler) *service {
	s := &service{handler: h, forms: lookup.NewForms(h), jobs: inflight.NewPool(maxJobs, a.log), jobLife: a.timing.request}
	a.running.Store(s)
	return s
}

// tryGo starts a job with a deadline, and reports whether there was room for it.
func (s *service) tryGo(ctx context.Context, job func(context.Context)) bool {
	return s.jobs.TryGo(func() {
		ctx, cancel := context.WithTimeout(ctx, s.jobLife)
		defer cancel()
		job(ctx)
	})
}

// session hands one workspace's requests to the bot.
type session struct {
	*workspace
	*service
}

// dispatch waits for nothing, since it may run in a socket's read loop. It reports false if there
// is no room for the envelope, which is then never acknowledged.
func (s *session) dispatch(ctx context.Context, e *envelope) bool {
	switch e.kind {
	case socketmode.RequestTypeSlashCommands:
		return s.admit(ctx, e, s.answerCommand)
	case socketmode.RequestTypeInteractive:
		return s.admit(ctx, e, s.answerInteraction)
	case socketmode.RequestTypeEventsAPI:
		// If there is no room for an event, or the process dies before its ack, Slack sends it again.
		if job := s.eventJob(e); job != nil {
			return s.start(ctx, job)
		}
	}
	e.ack()
	return true
}

// asker gets the reply to a request. If that takes too long, it calls acknowledge first.
type asker func(ctx context.Context, r chat.Request, received time.Time, acknowledge func()) (reply chat.Reply, late bool)

// admit answers an envelope with the bot's help, or with "busy" if there is no
// room. With no room even for that, Slack tells the user of a timeout.
func (s *session) admit(ctx context.Context, e *envelope, answer func(context.Context, *envelope, asker)) bool {
	return s.start(ctx, func(ctx context.Context) { answer(ctx, e, s.askBot) }) ||
		s.startWithin(ctx, &s.refusals, maxRefusals, func(ctx context.Context) { answer(ctx, e, s.answerBusy) })
}

func (s *session) start(ctx context.Context, job func(context.Context)) bool {
	return s.startWithin(ctx, &s.requests, maxRequests, job)
}

func (s *session) startWithin(ctx context.Context, inHand *atomic.Int32, limit int32, job func(context.Context)) bool {
	started := inHand.Add(1) <= limit && s.tryGo(ctx, func(ctx context.Context) {
		defer inHand.Add(-1)
		job(ctx)
	})
	if !started {
		inHand.Add(-1)
	}
	return started
}

func (s *session) askBot(ctx context.Context, r chat.Request, received time.Time, acknowledge func()) (chat.Reply, bool) {
	reply, late := inflight.Ask(ctx, s.handler, r, rights{s.workspace, r}, received.Add(s.timing.patience), acknowledge)
	if reply.File == nil {
		return reply, late
	}
	if !late { // the upload may take longer than Slack waits
		acknowledge()
	}
	return s.handOver(ctx, r.User, reply), true
}

// answerBusy is the [asker] of a request for which there is no room.
func (s *session) answerBusy(ctx context.Context, r chat.Request, _ time.Time, _ func()) (chat.Reply, bool) {
	if r.Source == chat.Opening || r.Source == chat.Visited { // the plain form and the old page will do
		return chat.Reply{}, false
	}
	return text.In(s.handler.LanguageOf(ctx, r.Place())).Busy(), false
}

// decode reads an envelope's payload. One that cannot be read is acknowledged,
// since sending it again would not help.
func decode[P any](s *session, e *envelope) (payload P, ok bool) {
	if json.Unmarshal(e.payload, &payload) != nil {
		s.log.Warn("ignored a payload that does not decode", "type", e.kind)
		e.ack()
		return payload, false
	}
	return payload, true
}

// announce tells the bot of its one group, if the bot token still works.
func (s *session) announce(ctx context.Context) {
	s.start(ctx, func(ctx context.Context) {
		if _, err := s.identify(ctx); err == nil {
			s.handler.Notice(ctx, chat.Roster{
				Platform: platform,
				Groups:   []chat.ID{s.home.group()},
				Covers:   func(group chat.ID) bool { return group.Platform() == platform },
			})
		}
	})
}
