package grid

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Query asks for words on a board.
type Query struct {
	// Board is as it was read. With the boggle option, each Q is already QU.
	Board Board
	Moves Moves
	// Words holds the folded words to trace. With none, all are to be listed.
	Words []string
	// Doubt is set by [Parse] if the text could be read another way.
	Doubt *lexicon.Doubt
}

// String returns text that [Parse] reads as the same query.
func (q Query) String() string {
	words := slices.Clone(q.Words)
	switch last := len(words) - 1; {
	case q.Moves == Diagonal:
		words = append(words, string(diagonalOption))
	case q.Moves == Lines:
		words = append(words, string(linesOption))
	case last > 0 && option(words[last]).isKnown():
		words[last] = `"` + words[last] + `"`
	}
	if len(q.Words) > 0 {
		words = slices.Insert(words, 0, findKeyword)
	}
	return strings.Join(slices.Insert(words, 0, q.Board.String()), " ")
}

const findKeyword = "find"

// option is the word that may close a command.
type option string

const (
	noOption       option = ""
	diagonalOption option = "diagonal"
	boggleOption   option = "boggle"
	linesOption    option = "lines"
)

func (o option) isKnown() bool { return o == diagonalOption || o == boggleOption || o == linesOption }

func (o option) moves() Moves {
	switch o {
	case diagonalOption, boggleOption:
		return Diagonal
	case linesOption:
		return Lines
	}
	return Sides
}
