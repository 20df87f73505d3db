// Package race is the game in which everyone builds the same ladder in private.
package race

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// A race with no duration of its own lasts usualLength, or until lastCall after the first finish at par.
const usualLength, lastCall = 5 * time.Minute, time.Minute

var ruleSet = rules.Set{Name: "race", Start: newPosition, Make: ladders.MakeTimed, Examples: ladders.TimedExamples}

func newPosition(stored json.RawMessage) (rules.Position, error) {
	p := &position{played: map[rules.Player]bool{}}
	err := json.Unmarshal(stored, &p.puzzle)
	p.Fresh.Puzzle = p.puzzle.Ladder
	return p, err
}

// State is one player's ladder.
type State struct {
	ladders.Attempt
	// Place counts from 1 among the Finishers. It is 0 until the ladder is solved.
	Place, Finishers int
}

// Overview is how the race stands.
type Overview struct {
	ladders.Timed
	Players   int
	Finishers []Finisher // best first
}

// Subject implements [rules.State].
func (o Overview) Subject() rules.Subject { return ladders.Subject(o.Ladder) }

// Finisher is a player who reached the goal.
type Finisher struct {
	Player rules.Player
	ladders.Attempt
}

func (f Finisher) at() time.Time { return f.Steps[len(f.Steps)-1].At }

type position struct {
	rules.Roster[ladders.Attempt]
	puzzle    ladders.Timed
	finishers []Finisher // best first
	cutOff    time.Time
	// played outlasts an undo, so that a loser cannot leave the winner without an opponent.
	played map[rules.Player]bool
}

func (p *position) Apply(m rules.Move) {
	a := p.Enter(m.Player)
	p.played[m.Player] = p.played[m.Player] || m.Verb == rules.Guess
	a.Apply(m)
	if a.Solved() {
		p.finish(Finisher{m.Player, *a})
	}
}

func (p *position) finish(f Finisher) {
	place := slices.IndexFunc(p.finishers, func(other Finisher) bool {
		return cmp.Or(cmp.Compare(f.OverPar(), other.OverPar()), f.at().Compare(other.at())) < 0
	})
	if place < 0 {
		place = len(p.finishers)
	}
	p.finishers = slices.Insert(p.finishers, place, f)
	if end := f.at().Add(lastCall); p.puzzle.Duration == 0 && f.MetPar() && (p.cutOff.IsZero() || end.Before(p.cutOff)) {
		p.cutOff = end
	}
}

func (p *position) Referee(ctx context.Context, lex *lexicon.Lexicon, a rules.Action) (rules.Referee, error) {
	if a.Verb == rules.Hint {
		return rules.Refusing(reason.Reason{Code: "race.no_hints"}), nil
	}
	return ladders.Referee(ctx, lex, a, func() ladders.Attempt { return p.Get(a.Player) })
}

func (p *position) State(_ *lexicon.Lexicon, player rules.Player) rules.State {
	s := State{Attempt: p.Get(player), Finishers: len(p.finishers)}
	if s.Solved() {
		s.Place = 1 + slices.IndexFunc(p.finishers, func(f Finisher) bool { return f.Player == player })
	}
	return s
}

func (p *position) Overview() rules.State {
	return Overview{p.puzzle, len(p.Players()), slices.Clone(p.finishers)}
}

func (p *position) Outcome(player rules.Player) rules.Outcome {
	a := p.Get(player)
	o := rules.Outcome{Played: p.played[player], Finished: a.Finished(), Points: len(a.Steps)}
	if a.Solved() {
		o.AgainstPar, o.OverPar = true, a.OverPar()
	}
	return o
}

func (p *position) Places() (places [][]rules.Player) {
	for _, f := range p.finishers {
		places = append(places, []rules.Player{f.Player})
	}
	return places
}

func (p *position) Verbs(player rules.Player) []rules.Verb { return p.Get(player).Verbs() }

// Terms is never Over, since somebody may yet join.
func (p *position) Terms() rules.Terms {
	return rules.Terms{Countdown: rules.Countdown, Length: cmp.Or(p.puzzle.Duration, usualLength), CutOff: p.cutOff}
}

func (p *position) Subject() rules.Subject { return ladders.Subject(p.puzzle.Ladder) }
