package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

// Start answers /play with the name of a game and its options.
func (s *Service) Start(ctx context.Context, r scope.Request) (chat.Reply, error) {
	o, err := s.readOrder(round.Channel, r.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.start(ctx, r, o, store.Night{})
}

func (s *Service) start(ctx context.Context, r scope.Request, o order, night store.Night) (chat.Reply, error) {
	if current, err := s.holder(ctx, r); err != nil {
		return chat.Reply{}, err
	} else if current != nil {
		return channelview.AlreadyPlaying(s.View.For(r.Scope), *current), nil
	}
	game, err := s.makeGame(ctx, r, o)
	if err != nil {
		return chat.Reply{}, err
	}
	game.Night = night
	if night.Rounds > 0 {
		game.Night.ID = game.ID
	}
	if err := s.mayPost(ctx, r, game.Own); err != nil {
		return chat.Reply{}, err
	}
	var rival *store.Game
	err = r.Scope.Update(ctx, func(tx *store.Tx) error {
		rival, err = s.begin(tx, r, game)
		return err
	})
	if rival != nil {
		return channelview.AlreadyPlaying(s.View.For(r.Scope), *rival), err
	}
	return channelview.Starting(s.View.For(r.Scope), game), err
}

// holder returns the game that holds a request's channel, or nil. It ends one whose
// time is up, since a timer that is late or failing must not hold up the channel.
func (s *Service) holder(ctx context.Context, r scope.Request) (*store.Game, error) {
	g, err := running(r.Scope.Read(ctx), r)
	if g == nil {
		return nil, err
	}
	if p, err := s.Rounds.For(r).Peek(ctx, round.GameRef(*g)); err != nil || !p.Game.OverAt(s.Now()) {
		return g, err
	}
	return nil, s.Rounds.End(ctx, r.Scope, g.ID, store.Running)
}

// makeGame returns a game that has yet to be stored.
func (s *Service) makeGame(ctx context.Context, r scope.Request, o order) (round.Clock, error) {
	previous, err := r.Scope.Read(ctx).LatestGame(r.Channel)
	if err != nil {
		return round.Clock{}, err
	}
	m, err := s.make(ctx, r.Scope, o, string(r.Channel)+" "+cmp.Or(previous, &store.Game{}).ID)
	return round.Clock{Terms: m.terms, Game: store.Game{
		ID: m.id, Channel: r.Channel, Kind: o.game.Name, Puzzle: m.Puzzle, Language: m.language,
		Options: m.Options, Own: m.Own, Starter: r.User,
	}}, err
}

// begin stores a game, unless a rival has taken the channel meanwhile.
func (s *Service) begin(tx *store.Tx, r scope.Request, game round.Clock) (rival *store.Game, err error) {
	if fresh, err := tx.RecordEvent(r.Event, s.Now()); !fresh {
		return nil, err
	}
	if rival, err := s.rival(tx.Reader, r); err != nil || rival != nil {
		return rival, err
	}
	return nil, errors.Join(s.add(tx, game, 0), tx.SaveName(r.User, r.Name))
}

// rival returns the game that holds a request's channel, or whose night does, or nil.
func (s *Service) rival(db store.Reader, r scope.Request) (*store.Game, error) {
	if g, err := running(db, r); err != nil || g != nil {
		return g, err
	}
	return s.betweenRounds(db, r.Channel)
}

// add stores the channel's next game, to start after a wait and its own countdown.
func (s *Service) add(tx *store.Tx, game round.Clock, wait time.Duration) error {
	previous, err := tx.LatestGame(game.Channel)
	if err != nil {
		return err
	}
	now := s.Now()
	game.Number = cmp.Or(previous, &store.Game{}).Number + 1
	game.CreatedAt, game.StartsAt = now, now.Add(wait+game.Terms.Countdown)
	if err := errors.Join(tx.AddGame(game.Game), tx.Wake(store.GameTask, game.ID, now)); err != nil || game.Starter == "" {
		return err
	}
	return tx.SaveSeat(game.ID, game.Starter, store.Seat{ActiveAt: now})
}
