package round

import (
	"time"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// MaxIdle is how long a game goes on without a move.
	MaxIdle = 10 * time.Minute
	// ScoreEvery is the least time between two edits of a scoreboard.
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
	if c.Deadline = c.Terms.Deadline(c.StartsAt); c.Deadline.Before(c.EndsAt) {
		c.EndsAt = c.Deadline
	}
	return c
}
