package theme

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/rules"
)

const (
	// wordsPerHint is how many other words earn a hint.
	wordsPerHint = 3
	// minOtherLetters keeps a hint from being had for nothing, since any board has dozens of shorter words.
	minOtherLetters = 4
)

// State is one player's search of the board.
type State struct {
	Puzzle
	// Steps holds the player's finds of the theme's words and their hints, in order.
	Steps []rules.Move
	// Others holds the dictionary's words that they found beside the theme's.
	Others []string
	// spareFound counts those of them that are in [Puzzle.Spare].
	spareFound int
	GaveUp     bool
}

func (s *State) apply(m rules.Move) {
	switch {
	case m.Verb == rules.GiveUp:
		s.GaveUp = true
	case s.asksFor(m.Word):
		s.Steps = append(s.Steps, m)
	default:
		s.Others = append(s.Others, m.Word)
		if slices.Contains(s.Spare, m.Word) {
			s.spareFound++
		}
	}
}

// wordsOf returns the word of each step of one kind.
func (s State) wordsOf(verb rules.Verb) (words []string) {
	for _, step := range s.Steps {
		if step.Verb == verb {
			words = append(words, step.Word)
		}
	}
	return words
}

// Found returns the theme's words that the player has, in the order found.
func (s State) Found() []string { return s.wordsOf(rules.Guess) }

// Left returns the words still to find.
func (s State) Left() []string {
	found := s.Found()
	return slices.DeleteFunc(slices.Clone(s.Words), func(word string) bool { return slices.Contains(found, word) })
}

// Solved reports whether the board is covered.
func (s State) Solved() bool { return len(s.Found()) == len(s.Words) }

// Finished reports whether the board is covered, or the player gave up.
func (s State) Finished() bool { return s.GaveUp || s.Solved() }

// HintsTaken counts the hints that the player has had.
func (s State) HintsTaken() int { return len(s.wordsOf(rules.Hint)) }

// HintsInHand counts the hints that are earned and not yet taken.
func (s State) HintsInHand() int { return max(len(s.Others)/wordsPerHint-s.HintsTaken(), 0) }

// WordsToHint returns how many more other words earn the next hint. Once the spare words have run out, it is 0 for good.
func (s State) WordsToHint() int {
	return min(wordsPerHint-len(s.Others)%wordsPerHint, len(s.Spare)-s.spareFound)
}

// canHint reports whether a hint is earned, or needs no earning.
func (s State) canHint() bool { return s.HintsInHand() > 0 || s.WordsToHint() == 0 }

// earnsHint reports whether one more other word would earn a hint, as a third or as the last spare one.
func (s State) earnsHint(word string) bool {
	return s.WordsToHint() == 1 && (len(s.Others)%wordsPerHint == wordsPerHint-1 || slices.Contains(s.Spare, word))
}

// clue is how much the hints have told of a word.
type clue int

const (
	noClue clue = iota
	itsTiles
	itsOrder
)

// hinted returns the word that hints are about, which is the first that is left, and what they have told of it.
func (s State) hinted() (word string, told clue) {
	if s.Finished() {
		return "", noClue
	}
	word = s.Left()[0]
	for _, about := range s.wordsOf(rules.Hint) {
		if about == word {
			told++
		}
	}
	return word, told
}
