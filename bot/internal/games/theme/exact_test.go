package theme

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// inexact says how a puzzle breaks the game's promises, or returns nil. It asks the solvers, and shares no code with laying.
func inexact(t testing.TB, lex *lexicon.Lexicon, p Puzzle) error {
	board, err := grid.NewBoard(p.Tiles)
	if err != nil {
		return err
	}
	if n := len(p.Words); n < 4 || n > 10 || board.Rows() > 10 || board.Cols() > 8 {
		return fmt.Errorf("%s has %d words", board, n)
	}
	counted, err := grid.CountAll(t.Context(), board.WithPairs(lex.HasPairs()), grid.Diagonal, p.Words)
	if err != nil {
		return err
	}
	var used image.Rectangle
	for _, c := range counted {
		for _, cell := range c.Path {
			used = used.Union(image.Rect(cell.Col, cell.Row, cell.Col+1, cell.Row+1))
		}
	}
	if used != image.Rect(0, 0, board.Cols(), board.Rows()) {
		return fmt.Errorf("no word reaches an edge of %s", board)
	}
	owners, middles := map[grid.Cell]int{}, map[grid.Cell]int{}
	for _, c := range counted {
		if c.Count != 1 || c.GaveUp || !slices.Equal(c.Path, p.Paths[c.Word]) {
			return fmt.Errorf("%s traces %s %d times, first as %v; its key has %v", board, c.Word, c.Count, c.Path, p.Paths[c.Word])
		}
		for i, cell := range c.Path {
			if owners[cell]++; i > 0 {
				middle := grid.Cell{Row: cell.Row + c.Path[i-1].Row, Col: cell.Col + c.Path[i-1].Col}
				if middles[middle]++; middles[middle] > 1 {
					return fmt.Errorf("lines cross on %s", board)
				}
			}
		}
	}
	for row, tiles := range p.Tiles {
		for col, tile := range tiles {
			if n := owners[grid.Cell{Row: row, Col: col}]; n != len([]rune(tile)) || n > 1 {
				return fmt.Errorf("the tile %q at %d,%d of %s is in %d words", tile, row, col, board, n)
			}
		}
	}
	if tracesRefused(t, lex, board, grid.Diagonal, 4) || tracesRefused(t, lex, board, grid.Lines, 3) {
		return fmt.Errorf("%s traces a refused word", board)
	}
	return nil
}

func tracesRefused(t testing.TB, lex *lexicon.Lexicon, board grid.Board, moves grid.Moves, minLetters int) bool {
	refused, err := grid.Query{Board: board, Moves: moves, MinLetters: minLetters}.Tally(t.Context(), lex.OffensiveWords())
	if err != nil {
		t.Fatal(err)
	}
	return refused.Count > 0
}

func TestTheCheckOfExactnessFindsEachFault(t *testing.T) {
	t.Parallel()
	lex := lexicon.English()
	for name, spoil := range map[string]func(*Puzzle){
		"a changed tile":   func(p *Puzzle) { p.Tiles[1][1] = "z" },
		"a tile left over": func(p *Puzzle) { p.Words = p.Words[1:] },
		"a wrong key":      func(p *Puzzle) { slices.Reverse(p.Paths["rabbit"]) },
	} {
		p, err := ownPuzzle(t.Context(), lex, seeded(1), ownExample)
		if err != nil || inexact(t, lex, p) != nil {
			t.Fatal(err, inexact(t, lex, p))
		}
		if spoil(&p); inexact(t, lex, p) == nil {
			t.Errorf("%s passes", name)
		}
	}
}
