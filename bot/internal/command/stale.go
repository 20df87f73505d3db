package command

import (
	"time"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// staleAt returns when the clock alone next changes a position, or with the zero one the list of puzzles.
func staleAt(sc *scope.Scope, p round.Position) time.Time {
	next := sc.ClosesAt()
	for _, at := range []time.Time{p.Day.ClosesAt, p.Day.ClosesAt.Add(round.Grace), p.Casual.Solo.ClosesAt, p.Game.StartsAt, p.Game.EndsAt} {
		if at.After(sc.Now) && at.Before(next) {
			next = at
		}
	}
	return next
}
