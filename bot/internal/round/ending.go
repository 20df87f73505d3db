package round

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// MaxIdle is how long a game goes on without a move.
	MaxIdle = 10 * time.Minute
	// ScoreEvery is the least time between two edits of a scoreboard, or of a game's own post.
	ScoreEvery = 3 * time.Second
)

// Clock is a channel's game with its times, given the moves so far.
type Clock struct {
	store.Game
	Terms    rules.Terms
	Moves    int
	Deadline time.Time
	// EndsAt is when the game ends if nobody moves again: at its deadline, or sooner for being idle.
	EndsAt time.Time
}

// Ref names the game.
func (c Clock) Ref() Ref { return GameRef(c.Game) }

// OverAt reports whether the game has ended by a time, be that stored yet or not.
func (c Clock) OverAt(at time.Time) bool { return c.Ending != store.Running || !at.Before(c.EndsAt) }

func (g *gameRecord) clock() Clock {
	c := Clock{Game: g.game, Terms: g.Terms(), Moves: g.moves, EndsAt: g.game.StartsAt.Add(MaxIdle)}
	if g.moves > 0 {
		c.EndsAt = g.last.At.Add(MaxIdle)
	}
	c.Deadline = c.Terms.Deadline(c.StartsAt)
	if c.Deadline.Before(c.EndsAt) {
		c.EndsAt = c.Deadline
	}
	return c
}

// End ends a game whose time is up. Given an ending other than [store.Running], it
// ends one that still has time too. A game is [store.Stopped] by the scope's sender.
func (s *Service) End(ctx context.Context, sc *scope.Scope, id string, early store.Ending) error {
	return s.withGame(ctx, sc, id, func(g *gameRecord) error {
		return sc.Update(ctx, func(tx *store.Tx) error {
			if err := g.refresh(tx.Reader); err != nil || g.game.Ending != store.Running {
				return err
			}
			switch c := g.clock(); {
			case c.OverAt(s.Now()) && c.EndsAt.Before(c.Deadline):
				return g.end(tx, store.Idle, c.EndsAt)
			case c.OverAt(s.Now()):
				return g.end(tx, store.Played, c.EndsAt)
			case early == store.Stopped && g.gainsByStopping(rules.Player(sc.Sender.User)):
				return g.end(tx, store.Forfeited, s.Now())
			case early != store.Running:
				return g.end(tx, early, s.Now())
			}
			return nil
		})
	})
}

// end stores the result and queues its post.
func (g *gameRecord) end(tx *store.Tx, ending store.Ending, at time.Time) error {
	g.game.Ending, g.game.EndedAt = ending, at
	places, winsCount := g.places(), g.whyNoWin() == ""
	var results []store.Result
	for _, p := range g.Players() {
		outcome, forfeits := g.Outcome(p), ending == store.Forfeited && chat.ID(p) == g.request.Scope.Sender.User
		result := store.Result{User: chat.ID(p), Score: outcome.Points, Won: winsCount && places[p] == 1 && !forfeits, AsTeam: g.Terms().Team, Place: places[p]}
		if result.Place == 0 && outcome.Played {
			result.Place = store.Unplaced
		}
		results = append(results, result)
	}
	return cmp.Or(tx.EndGame(g.game.ID, ending, at, results), tx.Wake(store.GameTask, g.game.ID, g.Now()))
}

// gainsByStopping reports whether a player leads, short of a finish at par, while others can still move.
func (g *gameRecord) gainsByStopping(p rules.Player) bool {
	own := g.Outcome(p)
	if g.places()[p] != 1 || own.AgainstPar && own.OverPar <= 0 || g.whyNoWin() != "" {
		return false
	}
	return slices.ContainsFunc(g.Players(), func(other rules.Player) bool { return !g.Outcome(other).Finished })
}

// places returns the place, from 1, of each player who has one.
func (g *gameRecord) places() map[rules.Player]int {
	places := map[rules.Player]int{}
	if contest, ok := g.Position.(rules.Contest); ok {
		for _, tied := range contest.Places() {
			place := len(places) + 1
			for _, p := range tied {
				places[p] = place
			}
		}
	}
	return places
}

// whyNoWin returns "" if an ended game's wins count.
func (g *gameRecord) whyNoWin() reason.Code {
	switch {
	case g.game.Own:
		return "result.no_win.own_puzzle"
	case g.contenders() < 2:
		return "result.no_win.alone"
	}
	return ""
}

// contenders counts those who have played a word. An erased player counts, since they cannot play it again.
func (g *gameRecord) contenders() (count int) {
	for _, p := range g.Players() {
		if g.Outcome(p).Played {
			count++
		}
	}
	return count
}
