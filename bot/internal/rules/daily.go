package rules

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// DailyOrder asks for a group's puzzle of a date.
type DailyOrder struct {
	Seed string
	Date time.Time
	// Past holds the game's puzzles of the last [RememberedDays], so that none comes back.
	Past []PastPuzzle
}

// RememberedDays is how far back a [DailyOrder] goes: two years.
const RememberedDays = puzzle.RememberedDays

// PastPuzzle is a group's puzzle of another date.
type PastPuzzle struct {
	Date   time.Time
	Puzzle json.RawMessage
}

// DailyMaker makes a date's puzzle as it is stored.
type DailyMaker func(ctx context.Context, lex *lexicon.Lexicon, order DailyOrder) (json.RawMessage, error)

// Daily turns a maker of one kind of puzzle into a [DailyMaker]. The maker is given the puzzles from some days before the order's date on.
func Daily[P any](days int, maker func(context.Context, *lexicon.Lexicon, string, time.Time, []puzzle.Dated[P]) (P, error)) DailyMaker {
	return func(ctx context.Context, lex *lexicon.Lexicon, order DailyOrder) (json.RawMessage, error) {
		var decoded []puzzle.Dated[P]
		first := order.Date.AddDate(0, 0, -days)
		for _, past := range order.Past {
			if past.Date.Before(first) {
				continue
			}
			dated := puzzle.Dated[P]{Date: past.Date}
			if err := cmp.Or(ctx.Err(), json.Unmarshal(past.Puzzle, &dated.Puzzle)); err != nil {
				return nil, err
			}
			decoded = append(decoded, dated)
		}
		made, err := maker(ctx, lex, order.Seed, order.Date, decoded)
		if err != nil {
			return nil, err
		}
		return json.Marshal(made)
	}
}
