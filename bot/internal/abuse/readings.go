package abuse

import (
	"slices"

	"github.com/wordbot/wordbot/solver/grid"
)

// foldTiles returns a board's folded tiles, with a space for a hole.
func foldTiles(tiles [][]string) [][]string {
	folded := make([][]string, len(tiles))
	for r, row := range tiles {
		for _, tile := range row {
			if tile == grid.Hole {
				tile = " "
			}
			folded[r] = append(folded[r], fold(tile))
		}
	}
	return folded
}

// reading is an order in which an eye may pass over a board, as lines of tiles that run on from one to the next.
type reading struct {
	lines [][]string
	// effort multiplies the odds of what is found, so that more is needed where fewer people look.
	effort float64
}

// readings reads rows and columns forwards, backwards and in a snake, and diagonals downwards.
func readings(rows [][]string) (all []reading) {
	if len(rows) == 0 {
		return nil
	}
	height, width := len(rows), len(rows[0])
	columns, falling, rising := make([][]string, width), make([][]string, height+width-1), make([][]string, height+width-1)
	for r, row := range rows {
		for c, tile := range row {
			columns[c] = append(columns[c], tile)
			falling[c-r+height-1] = append(falling[c-r+height-1], tile)
			rising[r+c] = append(rising[r+c], tile)
		}
	}
	for _, plain := range []reading{{rows, 1}, {columns, 2}} {
		lines := plain.lines
		backwards, snake := slices.Clone(lines), slices.Clone(lines)
		for i, line := range lines {
			backwards[i] = reversed(line)
			if i%2 == 1 {
				snake[i] = backwards[i]
			}
		}
		all = append(all, plain)
		for _, other := range [][][]string{backwards, snake, reversed(lines), reversed(backwards)} {
			all = append(all, reading{other, 5 * plain.effort})
		}
	}
	return append(all, reading{falling, 8}, reading{rising, 8})
}

func reversed[T any](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}
