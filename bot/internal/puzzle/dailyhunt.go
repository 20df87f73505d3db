package puzzle

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	dailySize, dailyLetters = 4, 4
	shapedWeekday           = time.Saturday
)

// DailyHunt returns a group's hunt for a date, with words of four letters or more: a 4x4
// board with 25 to 70 of them or, once a week, a shaped one with 25 to 100. It depends
// only on its arguments. Given the group's hunts of the last [RecentDays], no word is
// overused, unless the dictionary is too small to avoid it.
func DailyHunt(ctx context.Context, lex *lexicon.Lexicon, seed string, date time.Time, past []Dated[Hunt]) (Hunt, error) {
	random, recent := Seeded(seed, "hunt", dayNumber(date)), within(past, RecentDays, date)
	plain := HuntSpec{Size: dailySize, MinLetters: dailyLetters}.target()
	plain.overused = overusedFinds(recent)
	if isShapedDay(date, recent) {
		shaped := shapedTarget(freshShape(random, recent))
		shaped.overused = plain.overused
		if hunt, err := makeHunt(ctx, lex, random, shaped); !errors.Is(err, ErrSmallDictionary) {
			return hunt, err
		}
	}
	return makeHunt(ctx, lex, random, plain)
}

func shapedTarget(shape boardShape) boardTarget {
	return boardTarget{shape: shape, minLetters: dailyLetters, allowed: span{25, 100}, ideal: span{40, 75}}
}

// isShapedDay is true on Saturdays. A group that had no hunt last Saturday gets the
// week's shaped board on its next day, unless it has only begun since.
func isShapedDay(date time.Time, recent []Dated[Hunt]) bool {
	const week = 7
	weekStart := dayNumber(date) - int(date.Weekday()-shapedWeekday+week)%week
	due := date.Weekday() == shapedWeekday
	for _, p := range recent {
		switch day := dayNumber(p.Date); {
		case day < weekStart:
			due = true
		case day < weekStart+week && shapeOf(p.Puzzle.Tiles).hasHoles():
			return false
		}
	}
	return due
}

// freshShape returns a shape that no recent hunt had.
func freshShape(random *rand.Rand, recent []Dated[Hunt]) (shape boardShape) {
	for shape = range shuffled(random, slices.Clone(weeklyShapes)) {
		if !slices.ContainsFunc(recent, func(p Dated[Hunt]) bool { return slices.Equal(shapeOf(p.Puzzle.Tiles), shape) }) {
			break
		}
	}
	return shape
}
