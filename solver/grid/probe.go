package grid

import (
	"context"

	"github.com/wordbot/wordbot/solver/internal/boardtext"
)

// finderOn gives each word so little work that no search needs stopping.
func (p parser) finderOn(rows [][]string, o boardtext.Option) (holds func(typed string) bool) {
	const workPerWord = 2000
	board, err := p.board(rows, o)
	if err != nil {
		return func(string) bool { return false }
	}
	// Nearly any word lies on blanks, so they would speak for every reading that has them.
	for i, tile := range board.tiles {
		if tile == Blank {
			board.tiles[i] = Hole
		}
	}
	f := newFinder(board, movesOf(o), board.alphabet())
	return func(typed string) bool {
		word, err := p.lex.Word(typed)
		if err != nil {
			return false
		}
		result, _ := f.find(context.Background(), word, workPerWord+4*len(board.tiles))
		return result.Found
	}
}
