package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/wordbot/wordbot/solver/lexicon"
)

const minLadderLetters, maxLadderLetters = 3, 6

// LadderSpec describes the ladder to make.
type LadderSpec struct {
	Difficulty Difficulty
	Letters    int // 3 to 6, or 0 for four or five
	Flex       bool
}

// targets returns what to aim for, then what to settle for.
func (s LadderSpec) targets() []ladderTarget {
	ideal := ladderTarget{minPar: 4, maxPar: 5, detour: true, polished: true, noShortcut: true}
	switch s.Difficulty {
	case Easy:
		ideal.minPar, ideal.maxPar, ideal.detour = 3, 4, false
	case Hard:
		ideal.minPar, ideal.maxPar = 6, 7
	}
	withShortcut := ideal
	withShortcut.noShortcut = false
	return []ladderTarget{ideal, withShortcut, {minPar: ideal.minPar, maxPar: ideal.maxPar}, {minPar: 3, maxPar: 7}}
}

// NewLadder makes a ladder between familiar words. A dictionary with no ladder of
// the difficulty gives one of another, and ErrSmallDictionary if it has none at all.
func NewLadder(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, spec LadderSpec) (Ladder, error) {
	lengths := []int{spec.Letters}
	if spec.Letters == 0 {
		lengths = fourAndFive(random)
	} else if spec.Letters < minLadderLetters || spec.Letters > maxLadderLetters {
		return Ladder{}, fmt.Errorf("a ladder's words have %d to %d letters, not %d", minLadderLetters, maxLadderLetters, spec.Letters)
	}
	return newLadderSearch(lex, random, lengths, spec.Flex).run(ctx, spec.targets(), ladderHistory{})
}

// fourAndFive returns both lengths in the order to try them. Four leads more
// often, since such words have far more ladders between them.
func fourAndFive(random *rand.Rand) []int {
	if random.IntN(5) == 0 {
		return []int{5, 4}
	}
	return []int{4, 5}
}

const minDailyPar, maxDailyPar = 4, 7

// DailyLadder returns a group's ladder for a date. It depends only on its arguments.
// Given the group's other ladders, no pair of ends comes back within [RememberedDays],
// no end within [RecentDays], and no rung is overused, unless the dictionary is too
// small to avoid it.
func DailyLadder(ctx context.Context, lex *lexicon.Lexicon, seed string, date time.Time, past []Dated[Ladder]) (Ladder, error) {
	random := Seeded(seed, "ladder", dayNumber(date))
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

// ladderTarget is what a pair of ends should be like.
type ladderTarget struct {
	minPar, maxPar int
	// detour asks for a par above the number of letters that differ, so that
	// some step has to lead away from the goal.
	detour bool
	// polished asks for ends that look unalike and more than one par ladder, so
	// that par does not hang on thinking of one word.
	polished bool
	// noShortcut asks that well-known words cannot beat par, so that beating it is a feat.
	noShortcut bool
}

const (
	polishedRoutes    = 2
	polishedDifferent = 3
)

func (t ladderTarget) fits(from, to string, at arrival) bool {
	if at.steps < t.minPar || at.steps > t.maxPar {
		return false
	}
	different := DifferentLetters(from, to)
	if t.detour && at.steps <= different {
		return false
	}
	return !t.polished || at.routes >= polishedRoutes && different >= polishedDifferent
}

// DifferentLetters compares two words of one length, place by place.
func DifferentLetters(a, b string) int {
	other, count := []rune(b), 0
	for i, letter := range []rune(a) {
		if letter != other[i] {
			count++
		}
	}
	return count
}
