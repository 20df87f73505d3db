package round

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Sender finds, shows and moves in rounds for the player who sent one request. It remembers what it
// has read, so that finding a round, checking it and moving in it share one statement. It belongs to one goroutine.
type Sender struct {
	service *Service
	request scope.Request
	// activity is what was read last. It is zero before that, and after a change.
	activity store.Activity
}

// For returns the rounds of a request's sender.
func (s *Service) For(request scope.Request) *Sender { return &Sender{service: s, request: request} }

// Peek returns the sender's position, even in a round that has closed, and changes nothing.
func (s *Sender) Peek(ctx context.Context, ref Ref) (p Position, err error) {
	err = s.with(ctx, ref, func(r *round) error {
		p, err = r.position(ctx)
		return err
	})
	return p, err
}

// Watch is [Sender.Peek], but a daily or a challenge that has closed unfinished gives the mistake that a move would.
func (s *Sender) Watch(ctx context.Context, ref Ref) (p Position, err error) {
	err = s.with(ctx, ref, func(r *round) error {
		if p, err = r.position(ctx); err != nil || p.Outcome.Finished || ref.Mode == Channel {
			return err
		}
		return r.record.admit(r.request.Sent)
	})
	return p, err
}

// PeekAll is [Sender.Peek] for each of a day's rounds. The mode is [Daily] or [Earlier].
func (s *Sender) PeekAll(ctx context.Context, day store.Day, mode Mode) (own []Position, _ error) {
	for _, name := range day.Names() {
		p, err := s.Peek(ctx, Ref{mode, string(day.Date), name})
		if err != nil {
			return nil, err
		}
		own = append(own, p)
	}
	return own, nil
}

// Open returns the sender's position, and makes this the round that their moves go to.
func (s *Sender) Open(ctx context.Context, ref Ref) (Position, error) {
	return s.change(ctx, ref, func(r *round) (rules.Turn, error) { return rules.Turn{}, r.update(ctx, r.record.join) })
}

// change returns the sender's position after a change to a round. A game that is over is shown as it ended.
func (s *Sender) change(ctx context.Context, ref Ref, apply func(*round) (rules.Turn, error)) (p Position, err error) {
	err = s.with(ctx, ref, func(r *round) error {
		s.activity = store.Activity{}
		turn, err := apply(r)
		if err != nil && !errors.Is(err, errGameOver) {
			return err
		}
		p, err = r.position(ctx)
		p.Turn = turn
		return err
	})
	return p, err
}

// with replays a round and passes it to use. If the stored moves were rewritten meanwhile, it starts again.
func (s *Sender) with(ctx context.Context, ref Ref, use func(*round) error) (err error) {
	r := &round{Service: s.service, replay: &replay{}, ref: ref, request: s.request}
	switch ref.Mode {
	case Daily:
		r.record = &dailyRecord{round: r, streak: s.request.Scope.Sender.Streak}
	case Earlier, Solo, Challenge, Weekly:
		r.record = &casualRecord{round: r}
	default:
		game := &gameRecord{round: r}
		var release func(keep bool)
		if r.replay, release, err = s.service.replays.hold(ctx, cacheKey{s.request.Scope.Group, ref.ID}); err != nil {
			return err
		}
		defer func() { release(game.running()) }()
		r.record = game
	}
	for {
		if err = s.load(ctx, r); err == nil {
			err = use(r)
		}
		if !errors.Is(err, errStale) {
			return err
		}
		*r.replay, s.activity = replay{}, store.Activity{}
	}
}

func (s *Sender) load(ctx context.Context, r *round) (err error) {
	db := s.request.Scope.Read(ctx)
	if !r.record.isIn(s.activity) {
		if s.activity, err = r.record.read(db); err != nil {
			return err
		}
	}
	if err := r.record.load(db, s.activity); err != nil {
		return err
	}
	r.words, err = s.request.Scope.Edition(ctx, r.edition.AsOf(r.Subject().Edition))
	return err
}
