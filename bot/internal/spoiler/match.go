package spoiler

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
)

// subject is a [rules.Subject] that is ready to be compared with many others.
type subject struct {
	rules.Subject
	board board
}

func newSubject(s rules.Subject) subject { return subject{s, newBoard(s.Tiles)} }

// touches reports whether s is too close to a live puzzle to ask about: it shares
// an end, or its answer reveals that puzzle's.
func (s subject) touches(live subject) bool {
	return s.reveals(live) || slices.ContainsFunc(s.Ends, func(word string) bool { return slices.Contains(live.Ends, word) })
}

// reveals reports whether the answer to s holds most of the answer to live: it is
// a ladder that comes within a step of both ends, or much the same board.
func (s subject) reveals(live subject) bool {
	if len(live.Ends) == 0 {
		return s.board.holds(live.board, live.FewWords)
	}
	return len(s.Ends) > 0 && slices.ContainsFunc(s.Solutions, func(solution []string) bool {
		comesNear := func(end string) bool { return anyNear(s.Ends, end) || anyNear(solution, end) }
		return comesNear(live.Ends[0]) && comesNear(live.Ends[1])
	})
}

// overlaps reports whether either answer reveals the other.
func (s subject) overlaps(live subject) bool { return s.reveals(live) || live.reveals(s) }

// repeats reports whether the title and the answer of s hold most of a live puzzle's few words, however they are laid.
func (s subject) repeats(live subject) bool {
	if !s.FewWords || !live.FewWords {
		return false
	}
	own, answer := append(words.Split(strings.ToLower(s.Title)), slices.Concat(s.Solutions...)...), slices.Concat(live.Solutions...)
	shared := 0
	for _, word := range answer {
		if slices.Contains(own, word) {
			shared++
		}
	}
	return 2*shared > len(answer)
}

func anyNear(list []string, end string) bool {
	return slices.ContainsFunc(list, func(word string) bool { return word == end || ladder.IsStep(word, end, false) })
}

// enoughTiles is how many matching tiles give away many of a large board's words.
const enoughTiles = 12

// Half of a board's tiles do match another's by chance now and then. On a board of smallestBoard
// tiles or more, against fewTiles others, beyondChance more hardly ever do.
const smallestBoard, fewTiles, beyondChance = 16, 64, 2

// smallestPiece is the fewest tiles that count as a piece of a board.
const smallestPiece = 6

// board holds where each tile lies, once the rows and columns of only holes are left out.
type board struct {
	rows, cols, tiles int
	cellsOf           map[string][]grid.Cell
}

func newBoard(tiles [][]string) board {
	b, column := board{cellsOf: map[string][]grid.Cell{}}, map[int]int{}
	for c := 0; len(tiles) > 0 && c < len(tiles[0]); c++ {
		if slices.ContainsFunc(tiles, func(row []string) bool { return row[c] != grid.Hole }) {
			column[c] = b.cols
			b.cols++
		}
	}
	for _, row := range tiles {
		before := b.tiles
		for c, tile := range row {
			if tile == "qu" {
				tile = "q" // somebody who copies a board often types Q for its QU
			}
			tile = grid.InPairs(tile) // the tile [ae] spells all that Ä does
			if tile != grid.Hole {
				b.cellsOf[tile] = append(b.cellsOf[tile], grid.Cell{Row: b.rows, Col: column[c]})
				b.tiles++
			}
		}
		if b.tiles > before {
			b.rows++
		}
	}
	return b
}

// holds reports whether live can be laid on b, turned or mirrored, so that half of the live board's tiles
// match, or else enoughTiles, and so do three quarters of the smaller board's or more than chance explains.
// With pieces, any match that chance does not explain will do.
func (b board) holds(live board, pieces bool) bool {
	if b.tiles == 0 || live.tiles == 0 {
		return false
	}
	half := min((live.tiles+1)/2, enoughTiles)
	needed := max((3*min(b.tiles, live.tiles)+3)/4, half)
	// Tiles that the live board lacks are not counted, so that padding with them hides nothing.
	alike := 0
	for tile := range live.cellsOf {
		alike += len(b.cellsOf[tile])
	}
	if alike <= fewTiles && live.tiles >= smallestBoard {
		needed = min(needed, half+beyondChance+len(b.cellsOf[grid.Blank]))
	}
	if pieces {
		// About one board in 2,000 comes this close by chance: 6 tiles of 6, 7 of 9, or 9 of 16.
		// However large b is, chance hardly passes the second figure, so padding raises the bar no further.
		piece := min(max(5+alike/4, smallestPiece), 7+live.tiles/5)
		needed = min(needed, piece+len(b.cellsOf[grid.Blank]))
	}
	// Each pair of tiles that match counts towards the one shift that lays one on the other.
	side := max(live.rows, live.cols)
	width := b.cols + side
	matches := make([]int32, (b.rows+side)*width)
	for symmetry := range 8 {
		clear(matches)
		for tile, cells := range live.cellsOf {
			for _, cell := range cells {
				from := turn(cell, symmetry, side)
				for _, to := range b.matching(tile) {
					shift := (to.Row-from.Row+side)*width + to.Col - from.Col + side
					matches[shift]++
					if int(matches[shift]) >= needed {
						return true
					}
				}
			}
		}
	}
	return false
}

func (b board) matching(tile string) []grid.Cell {
	if tile == grid.Blank || len(b.cellsOf[grid.Blank]) == 0 {
		return b.cellsOf[tile]
	}
	return slices.Concat(b.cellsOf[tile], b.cellsOf[grid.Blank])
}

// turn applies one of the eight symmetries of a square.
func turn(cell grid.Cell, symmetry, side int) grid.Cell {
	if symmetry&1 != 0 {
		cell.Row = side - 1 - cell.Row
	}
	if symmetry&2 != 0 {
		cell.Col = side - 1 - cell.Col
	}
	if symmetry&4 != 0 {
		cell.Row, cell.Col = cell.Col, cell.Row
	}
	return cell
}
