package privatehunt

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// State is one player's search of the board.
type State struct {
	Puzzle          puzzle.Hunt
	Everyday, Bonus []string // in the order found
	GaveUp          bool
	boards.Marks
	last, lastHinted string
	// hinted has the word of each hint that voids it, and hintedFree of each that does not.
	hinted, hintedFree []string
}

func (s *State) apply(m rules.Move) {
	switch {
	case m.Verb == rules.GiveUp:
		s.GaveUp = true
	case m.Verb == rules.Hint:
		s.hinted, s.lastHinted = append(s.hinted, m.Word), m.Word
	case m.Verb == rules.HintElsewhere:
		// A word that was found before the hint keeps its points.
		if !s.has(m.Word) {
			s.hinted = append(s.hinted, m.Word)
		}
	case m.Verb == rules.FreeHint:
		s.hintedFree, s.lastHinted = append(s.hintedFree, m.Word), m.Word
	case s.Puzzle.IsEveryday(m.Word):
		s.Everyday, s.last = append(s.Everyday, m.Word), m.Word
	default:
		s.Bonus, s.last = append(s.Bonus, m.Word), m.Word
	}
}

// Subject implements [rules.State].
func (s State) Subject() rules.Subject { return boards.Subject(s.Puzzle) }

func (s State) has(word string) bool {
	return slices.Contains(s.Everyday, word) || slices.Contains(s.Bonus, word)
}

// Found counts the words found, bonuses included.
func (s State) Found() int { return len(s.Everyday) + len(s.Bonus) }

// Left returns the everyday words still to find, longest first.
func (s State) Left() []string { return boards.Missed(s.Puzzle, s.has) }

// Solved reports whether every everyday word is found.
func (s State) Solved() bool { return s.Rank() == Master }

// Finished reports whether every everyday word is found, or the player gave up.
func (s State) Finished() bool { return s.GaveUp || s.Solved() }

// Hinted counts the words that hints have voided.
func (s State) Hinted() int { return len(slices.Compact(slices.Sorted(slices.Values(s.hinted)))) }

// unaided returns the everyday words found that no hint has voided.
func (s State) unaided() []string {
	return slices.DeleteFunc(slices.Clone(s.Everyday), func(word string) bool { return slices.Contains(s.hinted, word) })
}

func (s State) points() int { return rules.FullPoints * len(s.unaided()) / len(s.Puzzle.Everyday) }

// Rank is a title for having found a share of the everyday words.
type Rank int

// The ranks. Tracker keeps a streak.
const (
	Beginner Rank = iota
	Scout
	Tracker
	Hunter
	Expert
	Master
)

// Needs returns how many more everyday words a rank takes.
func (s State) Needs(r Rank) int {
	percent := [...]int{Scout: 10, Tracker: 25, Hunter: 50, Expert: 75, Master: 100}[r]
	return (percent*len(s.Puzzle.Everyday)+99)/100 - len(s.Everyday)
}

// Rank returns the highest rank reached.
func (s State) Rank() Rank {
	r := Master
	for s.Needs(r) > 0 {
		r--
	}
	return r
}
