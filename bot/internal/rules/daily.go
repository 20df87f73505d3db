package rules

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// ByDate is a game that has a puzzle for each date.
type ByDate interface {
	Set
	// MakeDaily returns a date's puzzle, or [puzzle.ErrSmallDictionary].
	MakeDaily(ctx context.Context, lex *lexicon.Lexicon, order DailyOrder) (json.RawMessage, error)
}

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

// DailyMaker makes a date's puzzle, and avoids the past ones.
type DailyMaker[P any] func(ctx context.Context, lex *lexicon.Lexicon, seed string, date time.Time, past []puzzle.Dated[P]) (P, error)

// MakeDaily implements [ByDate] with a maker, which is shown the puzzles from some days before the order's date on.
func MakeDaily[P any](ctx context.Context, lex *lexicon.Lexicon, order DailyOrder, days int, maker DailyMaker[P]) (json.RawMessage, error) {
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
