package offline

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Daily is a date's puzzles with their answers.
type Daily struct {
	date calendar.Date
	keys []answerKey
}

type answerKey struct {
	game string
	view.AnswerKey
}

// MarshalJSON writes the date, and then each game's key under the game's name.
func (d Daily) MarshalJSON() ([]byte, error) {
	encoded := fmt.Appendf(nil, `{"date":%q`, d.date)
	for _, key := range d.keys {
		encoded = fmt.Appendf(encoded, ",%q:%s", key.game, key.JSON)
	}
	return append(encoded, '}'), nil
}

// String writes the date, and then a line for each game.
func (d Daily) String() string {
	lines := []string{string(d.date)}
	for _, key := range d.keys {
		lines = append(lines, fmt.Sprintf("  %-7s %s", strings.ToUpper(key.game[:1])+key.game[1:], key.Line))
	}
	return strings.Join(lines, "\n")
}

// Puzzles yields the dailies, and on Mondays the weekly puzzles, of a group that has this seed, begins on from's date and
// plays every day. Each day avoids the words of those before it. It stops after an error.
func Puzzles(ctx context.Context, lex *lexicon.Lexicon, seed string, from time.Time, days int) iter.Seq2[Daily, error] {
	return func(yield func(Daily, error) bool) {
		group := previewGroup{lex, seed, map[string][]rules.PastPuzzle{}}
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
	lex  *lexicon.Lexicon
	seed string
	past map[string][]rules.PastPuzzle // by game
}

func (g previewGroup) deal(ctx context.Context, date calendar.Date) (Daily, error) {
	d := Daily{date: date}
	for _, game := range games.All() {
		weekly := game.Modes&round.Weekly != 0 && date == date.Monday()
		if game.Modes&round.Daily == 0 && !weekly {
			continue
		}
		name := game.Rules.Name
		made, err := game.Rules.Daily(ctx, g.lex, rules.DailyOrder{Seed: g.seed, Date: date.Time(), Past: g.past[name]})
		if weekly && errors.Is(err, puzzle.ErrSmallDictionary) {
			continue // a group does without it too
		} else if err != nil {
			return Daily{}, err
		}
		key, err := game.Look.AnswerKey(made)
		if err != nil {
			return Daily{}, err
		}
		past := g.past[name]
		past = append(past, rules.PastPuzzle{Date: date.Time(), Puzzle: made})
		d.keys, g.past[name] = append(d.keys, answerKey{name, key}), past[max(len(past)-rules.RememberedDays, 0):]
	}
	return d, nil
}
