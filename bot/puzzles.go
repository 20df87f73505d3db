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

// DailyHunt is a daily hunt's board, in which a dot is a hole, and its words to find.
type DailyHunt struct {
	Board string   `json:"board"`
	Words []string `json:"words"`
}

// Puzzles yields the dailies of a group that has this seed, begins on from's date and
// plays every day. Each day avoids the words of those before it. It stops after an error.
func Puzzles(ctx context.Context, lex *lexicon.Lexicon, seed string, from time.Time, days int) iter.Seq2[Daily, error] {
	return func(yield func(Daily, error) bool) {
		group := previewGroup{lex: lex, seed: seed}
		for i := range days {
			d, err := group.deal(ctx, calendar.DateOf(from).Add(i))
			if !yield(d, err) || err != nil {
				return
			}
		}
	}
}

// previewGroup remembers the puzzles that the store would for a real group.
type previewGroup struct {
	lex     *lexicon.Lexicon
	seed    string
	ladders []puzzle.Dated[puzzle.Ladder]
	hunts   []puzzle.Dated[puzzle.Hunt]
}

func (g *previewGroup) deal(ctx context.Context, date calendar.Date) (Daily, error) {
	l, err := puzzle.DailyLadder(ctx, g.lex, g.seed, date.Time(), g.ladders)
	if err != nil {
		return Daily{}, err
	}
	h, err := puzzle.DailyHunt(ctx, g.lex, g.seed, date.Time(), g.hunts)
	if err != nil {
		return Daily{}, err
	}
	g.ladders = remember(g.ladders, date, l, puzzle.RememberedDays)
	g.hunts = remember(g.hunts, date, h, puzzle.RecentDays)
	board, err := grid.NewBoard(h.Tiles)
	return Daily{string(date), DailyLadder{l.From, l.To, l.ParSteps(), l.BestSteps(), l.Par}, DailyHunt{board.String(), h.Everyday}}, err
}

// remember adds a day's puzzle to past, and keeps the last days.
func remember[P any](past []puzzle.Dated[P], date calendar.Date, p P, days int) []puzzle.Dated[P] {
	past = append(past, puzzle.Dated[P]{Date: date.Time(), Puzzle: p})
	return past[max(len(past)-days, 0):]
}
