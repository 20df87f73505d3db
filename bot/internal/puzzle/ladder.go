package puzzle

import (
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Ladder asks for a way from one word to another.
type Ladder struct {
	From string `json:"from"`
	To   string `json:"to"`
	Flex bool   `json:"flex,omitempty"`
	// Par is a shortest ladder in everyday words, and Best a shortest of all.
	// Both include the ends.
	Par  []string `json:"par"`
	Best []string `json:"best"`
	// Edition is that of the built-in words that the puzzle was made with, and is played by.
	Edition int `json:"edition,omitempty"`
}

// ParSteps returns the length of the par ladder.
func (l Ladder) ParSteps() int { return len(l.Par) - 1 }

// BestSteps returns the length of the best ladder.
func (l Ladder) BestSteps() int { return len(l.Best) - 1 }

// RestFrom returns the par ladder, or else the best, from a word on. It is nil if neither has the word.
func (l Ladder) RestFrom(word string) []string {
	for _, answer := range [][]string{l.Par, l.Best} {
		if i := slices.Index(answer, word); i >= 0 {
			return answer[i:]
		}
	}
	return nil
}

// Judge decides whether word may follow last. The par and best ladders stay legal
// whatever becomes of the dictionary, so a puzzle can always be finished.
func (l Ladder) Judge(lex *lexicon.Lexicon, last, word string) Refusal {
	lengthChange := utf8.RuneCountInString(word) - utf8.RuneCountInString(last)
	switch {
	case word == last:
		return Unchanged
	case !l.Flex && lengthChange != 0:
		return WrongLength
	case !ladder.IsStep(last, word, l.Flex):
		return TooManyChanges
	case !lex.Contains(word) && l.RestFrom(word) == nil:
		return NotAWord
	}
	return Legal
}

// NewLetter returns the index of the letter that a step changed or added.
func NewLetter(previous, word string) (at int, found bool) {
	before, letters := []rune(previous), []rune(word)
	for at < min(len(before), len(letters)) && before[at] == letters[at] {
		at++
	}
	return at, len(letters) >= len(before) && at < len(letters)
}
