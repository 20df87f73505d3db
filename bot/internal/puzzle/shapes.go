package puzzle

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/grid"
)

// boardShape is the rows of a square, with "#" for a tile and "." for a hole.
type boardShape []string

// weeklyShapes are each symmetric and in one piece. There are more of them than
// weeks in [RecentDays], so that one is always new to a group.
var weeklyShapes = []boardShape{
	{".###.", "#####", "##.##", "#####", ".###."},                // ring
	{"#####", "##.##", "#...#", "##.##", "#####"},                // frame
	{".#.#.", "#####", "#####", ".###.", "..#.."},                // heart
	{"#####", ".###.", ".###.", ".###.", "#####"},                // hourglass
	{"##.##", "#####", ".###.", "#####", "##.##"},                // butterfly
	{"..#..", ".###.", "#####", "#####", "##.##"},                // house
	{"#.#.#", "#####", "#####", ".###.", ".###."},                // crown
	{".##..", ".####", "#####", "####.", "..##."},                // pinwheel
	{"###..", "####.", "#####", ".####", "..###"},                // leaf
	{"#####", "#####", "#####", ".###.", "..#.."},                // shield
	{".###.", "#####", "#####", "##.##", "##.##"},                // arch
	{"..##..", ".####.", "######", "######", ".####.", "..##.."}, // diamond
	{".####.", "######", "##..##", "##..##", "######", ".####."}, // doughnut
	{"..##..", ".####.", ".####.", "######", "..##..", "..##.."}, // tree
	{"#....#", "##..##", "######", "######", "##..##", "#....#"}, // bowtie
}

func fullSquare(size int) boardShape {
	return slices.Repeat(boardShape{strings.Repeat("#", size)}, size)
}

func shapeOf(tiles [][]string) boardShape {
	shape := make(boardShape, len(tiles))
	for row := range tiles {
		for _, tile := range tiles[row] {
			if tile == grid.Hole {
				shape[row] += "."
			} else {
				shape[row] += "#"
			}
		}
	}
	return shape
}

func (s boardShape) hasHoles() bool { return strings.Contains(strings.Join(s, ""), ".") }

// has reports whether a cell, which may be off the board, holds a tile.
func (s boardShape) has(c grid.Cell) bool {
	return min(c.Row, c.Col) >= 0 && max(c.Row, c.Col) < len(s) && s[c.Row][c.Col] == '#'
}

// cells returns the places of the tiles, row by row.
func (s boardShape) cells() (cells []grid.Cell) {
	for row := range s {
		for col := range s {
			if cell := (grid.Cell{Row: row, Col: col}); s.has(cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
