package boards

import (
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
	if m.paths == nil {
		m.paths = p.EverydayPaths()
	}
	needed := map[grid.Cell]bool{}
	for _, word := range left {
		for _, cell := range m.paths[word] {
			needed[cell] = true
		}
	}
	for row, tiles := range p.Tiles {
		for col, tile := range tiles {
			if cell := (grid.Cell{Row: row, Col: col}); tile != grid.Hole && !needed[cell] {
				marks.Spent = append(marks.Spent, cell)
			}
		}
	}
	return marks
}
