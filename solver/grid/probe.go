package grid

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/boardtext"
)

// countOn gives each word so little work that no search needs stopping.
func (p parser) countOn(rows [][]string, typed []string, o boardtext.Option) (count int) {
	const workPerWord = 2000
	var f *finder
	for _, piece := range typed {
		if !mayHold(rows, piece) {
			continue
		}
		word, err := p.lex.Word(piece)
		if err != nil {
			continue
		}
		if f == nil {
			board, err := p.board(rows, o)
			if err != nil {
				return 0
			}
			f = newFinder(board, movesOf(o), board.alphabet())
		}
		if result, _ := f.find(context.Background(), p.forBoard(word, f.board), workPerWord+4*len(f.board.tiles)); result.Found {
			count++
		}
	}
	return count
}

// mayHold is false if rows of the letters a to z lack one of a word's. That
// spares most boards a search for the name of their option.
func mayHold(rows [][]string, word string) bool {
	var letters uint32
	for _, row := range rows {
		for _, tile := range row {
			if len(tile) != 1 || tile[0] < 'a' {
				return true
			}
			letters |= 1 << (tile[0] - 'a')
		}
	}
	// A Q tile may stand for QU.
	return !strings.ContainsFunc(word, func(r rune) bool { return 'a' <= r && r <= 'z' && r != 'u' && letters>>(r-'a')&1 == 0 })
}
