package boards

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/grid"
)

// Marks is how a player's moves show on a board.
type Marks struct {
	// Last is the word that they found last. It is zero before the first.
	Last grid.Trace
	// Spent holds the tiles that no unfound everyday word needs.
	Spent []grid.Cell
}

// Marker marks one board. The zero value is ready.
type Marker struct {
	paths map[string][]grid.Cell // of the everyday words, once they are needed
}

// Mark returns the marks for a last word, which may be "", and the everyday words still to find.
func (m *Marker) Mark(p puzzle.Hunt, last string, left []string) (marks Marks) {
	if last != "" {
		marks.Last = grid.Trace{Word: last, Found: true, Path: p.Path(last)}
	}
	if len(left) == 0 || len(left) == len(p.Everyday) && last == "" {
		return marks
	}
	for row, tiles := range p.Tiles {
		for col, tile := range tiles {
			if tile != grid.Hole {
				marks.Spent = append(marks.Spent, grid.Cell{Row: row, Col: col})
			}
		}
	}
	// The longest words come first and need most tiles, so few of the others have to be traced.
	for len(left) > 0 {
		some := left[:min(len(left), tracedAtOnce)]
		m.trace(p, some)
		for _, word := range some {
			marks.Spent = slices.DeleteFunc(marks.Spent, func(cell grid.Cell) bool { return slices.Contains(m.paths[word], cell) })
		}
		left = slices.DeleteFunc(slices.Clone(left[len(some):]), func(word string) bool {
			letters := word + grid.InPairs(word)
			return !slices.ContainsFunc(marks.Spent, func(cell grid.Cell) bool {
				first, _ := utf8.DecodeRuneInString(p.Tiles[cell.Row][cell.Col])
				return strings.ContainsRune(letters, first)
			})
		})
	}
	return marks
}

const tracedAtOnce = 6

func (m *Marker) trace(p puzzle.Hunt, words []string) {
	if m.paths == nil {
		m.paths = map[string][]grid.Cell{}
	}
	untraced := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return m.paths[word] != nil })
	for _, trace := range p.Paths(untraced) {
		m.paths[trace.Word] = trace.Path
	}
}
