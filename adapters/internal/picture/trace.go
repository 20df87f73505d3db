package picture

import (
	"image"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const maxTraces = 100

// tracedWord is a word whose path is known to lie on the board.
type tracedWord struct {
	text   string
	path   []image.Point // column and row
	number int           // its place in the legend, from 1
	ink    ink
}

// tracedWords keeps the traces that go from neighbour to neighbour on the board.
func tracedWords(traces []chat.Trace, board image.Rectangle) []tracedWord {
	var words []tracedWord
	neighbours := image.Rect(-1, -1, 2, 2)
	for _, trace := range traces[:min(len(traces), maxTraces)] {
		var path []image.Point
		for i, cell := range trace.Path[:min(len(trace.Path), maxLetters)] {
			tile := image.Pt(cell.Col, cell.Row)
			if !tile.In(board) || slices.Contains(path, tile) || i > 0 && !tile.Sub(path[i-1]).In(neighbours) {
				break
			}
			path = append(path, tile)
		}
		if len(path) > 0 && len(path) == len(trace.Path) {
			words = append(words, tracedWord{text: trace.Word, path: path})
		}
	}
	return words
}

// step returns the move from the ith tile to the next.
func (w tracedWord) step(i int) image.Point { return w.path[i+1].Sub(w.path[i]) }

func (w tracedWord) straight() bool {
	for i := range len(w.path) - 1 {
		if w.step(i) != w.step(0) {
			return false
		}
	}
	return true
}

// directions has the message for each move, by its change of row and of column.
var directions = [3][3]string{
	{"direction.up_left", "direction.up", "direction.up_right"},
	{"direction.left", "", "direction.right"},
	{"direction.down_left", "direction.down", "direction.down_right"},
}

func (w tracedWord) describe(language *text.Printer) string {
	word := text.Plain("word", shorten(w.text, maxLetters))
	row, column := text.Number("row", w.path[0].Y+1), text.Number("column", w.path[0].X+1)
	var moves []string
	for i := range len(w.path) - 1 {
		moves = append(moves, language.String(directions[w.step(i).Y+1][w.step(i).X+1]))
	}
	switch {
	case len(moves) == 0:
		return language.String("alt.word_on_one_tile", word, row, column)
	case len(moves) > 1 && w.straight():
		return language.String("alt.straight_word", word, row, column, text.Plain("direction", moves[0]))
	}
	return language.String("alt.winding_word", word, row, column, text.Plain("directions", strings.Join(moves, ", ")))
}
