// Package privatehunt is the board that each player searches alone.
package privatehunt

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

var ruleSet = rules.Set{
	Name: "hunt", Start: newPosition, Make: makePuzzle, Daily: rules.Daily(puzzle.RecentDays, puzzle.DailyHunt),
	Examples: []string{"easy", "hard", "5x5", "3 letters", boards.OwnExample},
}

func newPosition(stored json.RawMessage) (rules.Position, error) {
	p := &position{Private: boards.Private[State]{IfFinished: "hunt.finished", IfUndo: "hunt.nothing_to_undo"}}
	return p, json.Unmarshal(stored, &p.Fresh.Puzzle)
}

// Overview is what all the players found between them.
type Overview struct {
	Puzzle puzzle.Hunt
	// Missed holds the everyday words that nobody found, longest first.
	Missed []string
}

// Subject implements [rules.State].
func (o Overview) Subject() rules.Subject { return boards.Subject(o.Puzzle) }

type position struct {
	boards.Private[State]
	marker boards.Marker
}

func (p *position) Apply(m rules.Move) { p.Enter(m.Player).apply(m) }

func (p *position) Referee(ctx context.Context, lex *lexicon.Lexicon, a rules.Action) (rules.Referee, error) {
	return p.RefereeOn(ctx, lex, p.Fresh.Puzzle, a)
}

func (p *position) State(_ *lexicon.Lexicon, player rules.Player) rules.State {
	s := p.Get(player)
	s.Marks = p.marker.Mark(s.Puzzle, s.last, s.Left())
	return s
}

func (p *position) Advice(player rules.Player) reason.Reason { return p.Get(player).advice() }

func (p *position) Overview() rules.State {
	found := map[string]bool{}
	for _, s := range p.All() {
		for _, word := range s.Everyday {
			found[word] = true
		}
	}
	return Overview{p.Fresh.Puzzle, boards.Missed(p.Fresh.Puzzle, func(word string) bool { return found[word] })}
}

func (p *position) Outcome(player rules.Player) rules.Outcome {
	s := p.Get(player)
	return rules.Outcome{
		Played: s.Found() > 0, Finished: s.Finished(), KeepsStreak: s.Rank() >= Tracker, Points: s.points(),
		Hints: len(s.hinted), Finds: slices.Concat(s.unaided(), s.Bonus),
	}
}

func (p *position) Subject() rules.Subject { return p.Fresh.Subject() }

const usualLetters = 4

func makePuzzle(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	forChannels := []option.Option{option.Duration(new(time.Duration)), option.Word("secret", new(bool))}
	made, line, err := boards.Make(ctx, lex, order, usualLetters, forChannels...)
	if err := cmp.Or(err, line.Refuse("option.for_channels", forChannels...)); err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(made, line)
}
