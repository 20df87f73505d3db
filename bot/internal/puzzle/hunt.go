package puzzle

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Hunt asks for the words on a board. Diagonal neighbours count.
type Hunt struct {
	Tiles      [][]string `json:"tiles"`
	MinLetters int        `json:"min_letters"`
	// Everyday holds the board's everyday words, longest first, then in
	// alphabetical order. Other dictionary words are legal too.
	Everyday []string `json:"everyday"`
}

// IsEveryday reports whether word is one of the board's everyday words.
func (h Hunt) IsEveryday(word string) bool { return slices.Contains(h.Everyday, word) }

// Path returns a way to trace word, or nil if there is none.
func (h Hunt) Path(word string) []grid.Cell {
	board, err := grid.NewBoard(h.Tiles)
	if err != nil {
		return nil
	}
	// The search has a work budget of its own, and fails only if its context ends.
	trace, _ := grid.Find(context.Background(), board, grid.Diagonal, word)
	return trace.Path
}

// Judge decides whether word can be found on the board. The everyday words stay
// legal whatever becomes of the dictionary.
func (h Hunt) Judge(lex *lexicon.Lexicon, word string) Refusal {
	switch {
	case utf8.RuneCountInString(word) < h.MinLetters:
		return TooShort
	case h.Path(word) == nil:
		return NotOnBoard
	case !lex.Contains(word) && !h.IsEveryday(word):
		return NotAWord
	}
	return Legal
}
