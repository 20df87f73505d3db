package bot

import (
	"context"
	"iter"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Daily is a date's puzzles with their answers.
type Daily struct {
	Date   string      `json:"date"`
	Ladder DailyLadder `json:"ladder"`
	Hunt   DailyHunt   `json:"hunt"`
}

// DailyLadder is a daily ladder. Par and Best count steps, and Path is a par ladder.
type DailyLadder struct {
	From string   `json:"from"`
	To   string   `json:"to"`
	Par  int      `json:"par"`
	Best int      `json:"best"`
	Path []string `json:"path"`
}

// DailyHunt is a daily hunt's board and its everyday words.
type DailyHunt struct {
	Board string   `json:"board"`
	Words []string `json:"words"`
}

// Puzzles yields a seed's dailies for some days, starting on from's date. It
// stops after an error.
func Puzzles(ctx context.Context, lex *lexicon.Lexicon, seed string, from time.Time, days int) iter.Seq2[Daily, error] {
	return func(yield func(Daily, error) bool) {
		for i := range days {
			d, err := preview(ctx, lex, seed, calendar.DateOf(from).Add(i))
			if !yield(d, err) || err != nil {
				return
			}
		}
	}
}

func preview(ctx context.Context, lex *lexicon.Lexicon, seed string, date calendar.Date) (Daily, error) {
	l, err := puzzle.DailyLadder(ctx, lex, seed, date.Time(), nil)
	if err != nil {
		return Daily{}, err
	}
	h, err := puzzle.DailyHunt(ctx, lex, seed, date.Time())
	if err != nil {
		return Daily{}, err
	}
	board, err := grid.NewBoard(h.Tiles)
	return Daily{string(date), DailyLadder{l.From, l.To, l.ParSteps(), l.BestSteps(), l.Par}, DailyHunt{board.String(), h.Everyday}}, err
}
