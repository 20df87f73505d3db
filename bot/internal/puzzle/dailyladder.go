package puzzle

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/solver/lexicon"
)

const minDailyPar, maxDailyPar = 4, 7

// DailyLadder returns a group's ladder for a date. It depends only on its arguments.
// Given the group's other ladders, no pair of ends comes back within [RememberedDays],
// no end within [RecentDays], and no rung is overused, unless the dictionary is too
// small to avoid it.
func DailyLadder(ctx context.Context, lex *lexicon.Lexicon, seed string, date time.Time, past []Dated[Ladder]) (Ladder, error) {
	random := seeded(seed, "ladder", dayNumber(date))
	search := newLadderSearch(lex, random, fourAndFive(random), false)
	return search.run(ctx, dailyTargets(date.Weekday()), newLadderHistory(past, date))
}

// dailyTargets returns what to aim for on a weekday, then what to settle for.
func dailyTargets(weekday time.Weekday) []ladderTarget {
	par := [...]int{
		time.Monday: 4, time.Tuesday: 4, time.Wednesday: 5, time.Thursday: 5, time.Friday: 5,
		time.Saturday: 6, time.Sunday: 7,
	}[weekday]
	lower, higher := max(par-1, minDailyPar), min(par+1, maxDailyPar)
	return []ladderTarget{
		{minPar: par, maxPar: par, detour: weekday != time.Monday, polished: true, noShortcut: true},
		{minPar: lower, maxPar: higher, detour: true, noShortcut: true},
		{minPar: lower, maxPar: higher, detour: true},
		{minPar: minDailyPar, maxPar: maxDailyPar},
	}
}
