// Package play starts and stops what players ask for with /play: a channel's games, one at a
// time in each, game nights, solos and challenges. It runs their clocks and posts, and names no game.
package play

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/moderation"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
)

// Service is safe for concurrent use. Its errors may be a player's mistakes.
type Service struct {
	Rounds     *round.Service
	Guard      *spoiler.Guard
	Limits     *moderation.Limits
	View       *view.View
	Outbox     *outbox.Outbox
	Processors *fair.Processors
	Now        func() time.Time
	Log        *slog.Logger
	// Secret keeps anybody from working out a puzzle ahead.
	Secret        string
	ThreadGuesses bool
	// HeadStart is how long an author's challenge waits to be posted.
	HeadStart time.Duration
	// NightGames holds the rounds of a game night, each as a player would ask for it. A long night goes round again.
	NightGames []string
}

// running returns the game of a request's thread or channel that has not been ended, or nil.
func running(db store.Reader, r scope.Request) (*store.Game, error) {
	here, err := db.GameAt(r.Request)
	if here.Game == nil || here.Game.Ending != store.Running {
		return nil, err
	}
	return here.Game, nil
}

// Show answers a bare /play with the running game's position, or else the menu of games.
func (s *Service) Show(ctx context.Context, r scope.Request) (chat.Reply, error) {
	g, challenges, err := s.InChannel(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if g != nil {
		if p, err := s.Rounds.For(r).Peek(ctx, round.GameRef(*g)); err != nil {
			return chat.Reply{}, err
		} else if !p.Game.OverAt(s.Now()) {
			return s.View.For(r.Scope).Position(p), nil
		}
	}
	unfinished, err := s.Rounds.Unfinished(ctx, r)
	return helpview.Menu(s.View.For(r.Scope), unfinished, challenges...), err
}

// Stop answers /play stop.
func (s *Service) Stop(ctx context.Context, r scope.Request) (chat.Reply, error) {
	db := r.Scope.Read(ctx)
	g, err := running(db, r)
	if g == nil && err == nil {
		g, err = s.betweenRounds(db, r.Channel)
	}
	if g == nil {
		nothing := reason.Reason{Code: "play.nothing_to_stop"}
		if open, _ := s.challengesHere(ctx, r); len(open) > 0 { // the reply can do without the button
			nothing.Fix = action.Play.With("stop", "challenge")
		}
		return chat.Reply{}, cmp.Or(err, reason.Mistake(nothing))
	}
	if err := mayStop(ctx, r, g.Starter); err != nil {
		return chat.Reply{}, err
	}
	s.Limits.CountStop(r)
	stopped := reason.Reason{Code: "play.stopped", Game: g.Kind}
	if g.Night.ID != "" {
		stopped = reason.Reason{Code: "night.stopped"}
		if err := r.Scope.Update(ctx, func(tx *store.Tx) error { return tx.EndNightWith(g.ID) }); err != nil {
			return chat.Reply{}, err
		}
	}
	return s.View.For(r.Scope).Say(stopped), s.Rounds.End(ctx, r.Scope, g.ID, store.Stopped)
}

// mayStop returns a mistake unless the sender is the starter or an admin.
func mayStop(ctx context.Context, r scope.Request, starter chat.ID) error {
	switch starter {
	case r.User:
		return nil
	case "":
		return reason.UnlessAdmin(ctx, r.Rights, reason.Reason{Code: "weekly.cannot_stop"})
	}
	return reason.UnlessAdmin(ctx, r.Rights, reason.Reason{Code: "play.cannot_stop", Player: string(starter), Detail: r.User.Native()})
}

// mayPost returns a mistake unless the sender may post a game or a challenge in the channel
// now, and otherwise counts its start. Own is set if they chose its puzzle.
func (s *Service) mayPost(ctx context.Context, r scope.Request, own bool) error {
	if err := moderation.CheckPuzzle(ctx, r, own); err != nil {
		return err
	}
	if why, refused := outbox.Refusal(r.Rights.CheckPosting(ctx)); refused {
		return reason.Mistake(reason.Reason{Code: "play.cannot_post", Cause: &why})
	}
	return s.Limits.TakeStart(ctx, r)
}
