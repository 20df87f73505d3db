// Package privateladder is the ladder that each player builds alone.
package privateladder

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// HintCost is the points that a hint takes away.
const HintCost = 2

const minPoints = 1

var ruleSet = rules.Set{
	Name: "ladder", Start: newPosition, Make: makePuzzle, Daily: rules.Daily(puzzle.RememberedDays, puzzle.DailyLadder),
	Examples: []string{"easy", "hard", "5 letters", "flex", "lead gold"},
}

func newPosition(stored json.RawMessage) (rules.Position, error) {
	p := &position{}
	return p, json.Unmarshal(stored, &p.Fresh.Puzzle)
}

// State is one player's ladder.
type State struct {
	ladders.Attempt
	// Analysis judges each step, once the ladder is finished.
	Analysis []ladders.Progress
}

// Overview is everyone's ladders.
type Overview struct {
	Puzzle   puzzle.Ladder
	Attempts []ladders.Attempt
}

// Subject implements [rules.State].
func (o Overview) Subject() rules.Subject { return ladders.Subject(o.Puzzle) }

type position struct{ rules.Roster[ladders.Attempt] }

func (p *position) Apply(m rules.Move) { p.Enter(m.Player).Apply(m) }

func (p *position) Referee(ctx context.Context, lex *lexicon.Lexicon, a rules.Action) (rules.Referee, error) {
	return ladders.Referee(ctx, lex, a, func() ladders.Attempt { return p.Get(a.Player) })
}

func (p *position) State(lex *lexicon.Lexicon, player rules.Player) rules.State {
	s := State{Attempt: p.Get(player)}
	if s.Finished() {
		for i := range s.Steps {
			s.Analysis = append(s.Analysis, s.Progress(lex, i))
		}
	}
	return s
}

func (p *position) Overview() rules.State {
	o := Overview{Puzzle: p.Fresh.Puzzle}
	for _, a := range p.All() {
		o.Attempts = append(o.Attempts, *a)
	}
	return o
}

func (p *position) Outcome(player rules.Player) rules.Outcome {
	a := p.Get(player)
	o := rules.Outcome{Played: len(a.Steps) > 0, Finished: a.Finished(), Hints: a.Hints()}
	if a.Solved() {
		o.KeepsStreak, o.AgainstPar, o.OverPar = true, true, a.OverPar()
		o.Points = max(rules.FullPoints-max(a.OverPar(), 0)-HintCost*a.Hints(), minPoints)
		o.Finds = a.UnaidedRungs()
	}
	return o
}

func (p *position) Verbs(player rules.Player) []rules.Verb {
	return p.Get(player).Verbs(rules.Hint, rules.GiveUp)
}

func (*position) Terms() rules.Terms { return rules.Terms{} }

func (p *position) Subject() rules.Subject { return p.Fresh.Subject() }

func (p *position) Advice(player rules.Player) reason.Reason { return p.Get(player).Advice() }

func makePuzzle(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	duration := option.Duration(new(time.Duration))
	made, line, err := ladders.Make(ctx, lex, order, duration)
	if err := cmp.Or(err, line.Refuse("option.for_channels", duration)); err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(made, line)
}
