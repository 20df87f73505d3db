package grid

import (
	"iter"
	"math/bits"
)

// cells is a set of cells, a bit each. It has an empty border, so that every
// cell has eight neighbours: the bit for a cell is 1+Col in the word 1+Row.
type cells [maxSide + 2]uint32

func (s *cells) add(c Cell)    { s[c.Row+1] |= 2 << c.Col }
func (s *cells) remove(c Cell) { s[c.Row+1] &^= 2 << c.Col }

// has also takes a cell of the border.
func (s *cells) has(c Cell) bool { return s[c.Row+1]>>(c.Col+1)&1 != 0 }

func (s *cells) all() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row, rest := range s {
			for ; rest != 0; rest &= rest - 1 {
				if !yield(Cell{row - 1, bits.TrailingZeros32(rest) - 1}) {
					return
				}
			}
		}
	}
}

// shape works on the sets of one board, and spends no time on rows that it lacks.
type shape struct {
	rows  int
	moves Moves
}

// addNeighbours adds to into the cells next to those of from.
func (s shape) addNeighbours(into, from *cells) {
	for row := 1; row <= s.rows; row++ {
		upright := from[row-1] | from[row+1]
		sideways := from[row]
		if s.moves != Sides {
			sideways |= upright
		}
		into[row] |= upright | sideways<<1 | sideways>>1
	}
}

// intersect sets into to the cells of both a and b, and reports whether there are any.
func (s shape) intersect(into, a, b *cells) bool {
	var some uint32
	for row := 1; row <= s.rows; row++ {
		into[row] = a[row] & b[row]
		some |= into[row]
	}
	return some != 0
}

func (s shape) addAll(into, from *cells) {
	for row := 1; row <= s.rows; row++ {
		into[row] |= from[row]
	}
}

func (s shape) count(set *cells) int {
	total := 0
	for row := 1; row <= s.rows; row++ {
		total += bits.OnesCount32(set[row])
	}
	return total
}
