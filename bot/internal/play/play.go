// Package play starts and stops what players ask for with /play: a channel's games, one at a
// time in each, game nights, solos and challenges. It runs their clocks and posts, and names no game.
package play

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Service is safe for concurrent use. Its methods take a request whose Text
// follows the command and subcommand, and their errors may be a player's mistakes.
type Service struct {
	Store      *store.Store
	Words      *words.Shelf
	Rounds     *round.Service
	Guard      *spoiler.Guard
	View       view.ByGroup
	Outbox     *outbox.Outbox
	Processors *fair.Processors
	Now        func() time.Time
	Log        *slog.Logger
	// Secret keeps anybody from working out a puzzle ahead.
	Secret        string
	ThreadGuesses bool
	// NightGames holds the rounds of a game night, each as a player would ask for it. A long night goes round again.
	NightGames []string
}

// running returns the game of a request's thread or channel that has not been ended, or nil.
func running(db store.Reader, r chat.Request) (*store.Game, error) {
	g, err := round.GameAt(db, r)
	if g == nil || g.Ending != store.Running {
		return nil, err
	}
	return g, nil
}

// Show answers a bare /play with the running game's position, or else the menu of games.
func (s *Service) Show(ctx context.Context, r chat.Request) (chat.Reply, error) {
	g, challenges, err := s.InChannel(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if g != nil {
		if p, err := s.Rounds.Peek(ctx, r, round.GameRef(*g)); err != nil {
			return chat.Reply{}, err
		} else if !p.Game.OverAt(s.Now()) {
			return s.View(r.Group).Position(p), nil
		}
	}
	solo, err := s.UnfinishedSolo(ctx, r)
	return s.View(r.Group).Menu(solo, challenges...), err
}

// Stop answers /play stop.
func (s *Service) Stop(ctx context.Context, r chat.Request, isAdmin func() (bool, error)) (chat.Reply, error) {
	db := s.Store.Read(ctx, r.Group)
	g, err := running(db, r)
	if g == nil && err == nil {
		g, err = s.betweenRounds(db, r.Channel)
	}
	if g == nil {
		nothing := reason.Reason{Code: "play.nothing_to_stop"}
		if open, _ := s.challengesHere(ctx, r); len(open) > 0 { // the reply can do without the button
			nothing.Fix = "/play stop challenge"
		}
		return chat.Reply{}, cmp.Or(err, reason.Mistake(nothing))
	}
	if err := mayStop(r.User, g.Starter, isAdmin); err != nil {
		return chat.Reply{}, err
	}
	stopped := reason.Reason{Code: "play.stopped", Game: g.Kind}
	if g.Night.ID != "" {
		stopped = reason.Reason{Code: "night.stopped"}
		if err := s.Store.Update(ctx, r.Group, func(tx *store.Tx) error { return tx.EndNightWith(g.ID) }); err != nil {
			return chat.Reply{}, err
		}
	}
	return s.View(r.Group).Say(stopped), s.Rounds.End(ctx, r.Group, g.ID, store.Stopped)
}

// mayStop asks isAdmin only if the user is not the starter.
func mayStop(user, starter chat.ID, isAdmin func() (bool, error)) error {
	if user == starter {
		return nil
	}
	admin, err := isAdmin()
	if admin {
		return nil
	}
	return cmp.Or(err, reason.Mistake(reason.Reason{Code: "play.cannot_stop", Player: string(starter), Detail: user.Native()}))
}
