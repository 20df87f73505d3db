// Package ladders holds the rules and the look that all ladder games share.
package ladders

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/ladder"
)

// maxSteps keeps a ladder short enough for one message.
const maxSteps = 60

// Attempt is one ladder in the making. A copy stays as it is after later moves.
type Attempt struct {
	Puzzle puzzle.Ladder
	// Steps holds the guesses that stand.
	Steps  []rules.Move
	GaveUp bool
	// Shared is set if a team builds the ladder, so that nobody may take back others' words.
	Shared bool
	hinted []string // the word of each hint
	// advised is set if the last move was a hint.
	advised bool
}

// Apply makes a move without judging it.
func (a *Attempt) Apply(m rules.Move) {
	a.advised = m.Verb == rules.Hint
	switch m.Verb {
	case rules.Guess:
		a.Steps = append(a.Steps, m)
	case rules.Undo:
		kept := len(a.Steps) - 1
		if m.Word != "" {
			kept = slices.Index(a.Words(), m.Word)
		}
		// Clipping keeps the next step from overwriting what a copy holds.
		a.Steps = slices.Clip(a.Steps[:max(kept, 0)])
	case rules.Hint, rules.HintElsewhere:
		a.hinted = append(a.hinted, m.Word)
	case rules.GiveUp:
		a.GaveUp = true
	}
}

// Ladder returns the attempt, for the states that embed it.
func (a Attempt) Ladder() Attempt { return a }

// Subject implements [rules.State].
func (a Attempt) Subject() rules.Subject { return Subject(a.Puzzle) }

// Subject says what a ladder is about.
func Subject(p puzzle.Ladder) rules.Subject {
	return rules.Subject{Ends: []string{p.From, p.To}, Flex: p.Flex, Solutions: [][]string{p.Par[1:], p.Best[1:]}, Edition: p.Edition}
}

// Words returns the ladder so far, the start included.
func (a Attempt) Words() []string {
	words := []string{a.Puzzle.From}
	for _, step := range a.Steps {
		words = append(words, step.Word)
	}
	return words
}

// Last returns the word that the next must follow.
func (a Attempt) Last() string {
	if len(a.Steps) == 0 {
		return a.Puzzle.From
	}
	return a.Steps[len(a.Steps)-1].Word
}

// OverPar returns how many more steps than par the ladder has.
func (a Attempt) OverPar() int { return len(a.Steps) - a.Puzzle.ParSteps() }

// Hints returns how many hints were given.
func (a Attempt) Hints() int { return len(a.hinted) }

// UnaidedRungs returns the words between the ends that no hint was about.
func (a Attempt) UnaidedRungs() []string {
	return slices.DeleteFunc(a.Words()[1:], func(word string) bool { return word == a.Puzzle.To || slices.Contains(a.hinted, word) })
}

// Solved reports whether the goal was reached.
func (a Attempt) Solved() bool { return a.Last() == a.Puzzle.To }

// MetPar reports whether the goal was reached at par or better.
func (a Attempt) MetPar() bool { return a.Solved() && a.OverPar() <= 0 }

// Finished reports whether the ladder was solved or given up.
func (a Attempt) Finished() bool { return a.GaveUp || a.Solved() }

// BesideGoal reports whether the goal is one step away.
func (a Attempt) BesideGoal() bool { return ladder.IsStep(a.Last(), a.Puzzle.To, a.Puzzle.Flex) }

// stepsToPar returns how many more steps the ladder can take and still meet par.
func (a Attempt) stepsToPar() int { return -a.OverPar() }

// Verbs lists the moves that the ladder allows now, and then a game's further ones.
func (a Attempt) Verbs(further ...rules.Verb) []rules.Verb {
	switch {
	case a.Finished():
		return nil
	case len(a.Steps) == 0:
		return append([]rules.Verb{rules.Guess}, further...)
	}
	return append([]rules.Verb{rules.Guess, rules.Undo}, further...)
}
