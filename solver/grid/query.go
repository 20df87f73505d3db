package grid

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/boardtext"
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

	// MinLetters is the length of a listing's shortest word. Zero means three.
	MinLetters int
	// Everyday keeps a listing to everyday words.
	Everyday bool
	// Count asks for the number of places where each word lies.
	Count bool
	// PassedOver is set by [Parse] if some text was neither the board nor its words, as a title is.
	PassedOver bool
}

// String returns text that [Parse] reads as the same query.
func (q Query) String() string {
	parts := []string{q.Board.String()}
	if len(q.Words) > 0 {
		parts = append(append(parts, boardtext.FindKeyword), q.Words...)
	}
	switch last := len(parts) - 1; {
	case q.Moves == Diagonal:
		parts = append(parts, string(boardtext.Diagonal))
	case q.Moves == Lines:
		parts = append(parts, string(boardtext.Lines))
	case len(q.Words) > 1 && boardtext.Option(parts[last]).IsKnown():
		parts[last] = `"` + parts[last] + `"`
	}
	filters := boardtext.Filters{MinLetters: q.MinLetters, Everyday: q.Everyday, Count: q.Count}
	return strings.Join(append(parts, filters.Words()...), " ")
}

// asksTheSame compares two readings of one text, which share their filters.
func (q Query) asksTheSame(other Query) bool {
	return q.Board.Equal(other.Board) && q.Moves == other.Moves && slices.Equal(q.Words, other.Words)
}

func movesOf(o boardtext.Option) Moves {
	switch o {
	case boardtext.Diagonal, boardtext.Boggle:
		return Diagonal
	case boardtext.Lines:
		return Lines
	}
	return Sides
}
