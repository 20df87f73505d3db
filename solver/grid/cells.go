package grid

import (
	"iter"
	"math/bits"
)

// A place numbers a cell, row by row, on a board with an empty border. So each
// neighbour is a fixed offset away.
type place uint32

// layout is the numbering of one board, for one way to move.
type layout struct {
	stride  int // from one row to the next; rows share the border between them
	places  int
	moves   Moves
	offsets [8]place // by direction; Sides has only the first four
}

func layoutOf(b Board, m Moves) layout {
	l := layout{stride: b.cols + 1, places: (b.rows+2)*(b.cols+1) + 1, moves: m}
	for d, direction := range [8]Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		l.offsets[d] = place(direction.Row*l.stride + direction.Col)
	}
	return l
}

// directions returns the offsets from a place to its neighbours.
func (l *layout) directions() []place {
	if l.moves == Sides {
		return l.offsets[:4]
	}
	return l.offsets[:]
}

func (l *layout) place(row, col int) place { return place((row+1)*l.stride + col + 1) }

func (l *layout) cell(p place) Cell { return Cell{int(p-1)/l.stride - 1, int(p-1) % l.stride} }

func (l *layout) path(places []place) []Cell {
	path := make([]Cell, len(places))
	for i, p := range places {
		path[i] = l.cell(p)
	}
	return path
}

// cells is a set of places, a bit each. The sets of one board have one length.
type cells []uint64

func (s cells) add(p place)      { s[p/64] |= 1 << (p % 64) }
func (s cells) remove(p place)   { s[p/64] &^= 1 << (p % 64) }
func (s cells) has(p place) bool { return s[p/64]>>(p%64)&1 != 0 }

func (s cells) all() iter.Seq[place] {
	return func(yield func(place) bool) {
		for i, rest := range s {
			for ; rest != 0; rest &= rest - 1 {
				if !yield(place(64*i + bits.TrailingZeros64(rest))) {
					return
				}
			}
		}
	}
}

// lots yields the places in order, up to some number at a time. Each lot is
// written over the last.
func (s cells) lots(size int) iter.Seq[[]place] {
	return func(yield func([]place) bool) {
		var lot []place
		for p := range s.all() {
			lot = append(lot, p)
			if len(lot) == size {
				if !yield(lot) {
					return
				}
				lot = lot[:0]
			}
		}
		yield(lot)
	}
}

// intersect makes s the places of both a and b, and reports whether there are any.
func (s cells) intersect(a, b cells) bool {
	var some uint64
	a, b = a[:len(s)], b[:len(s)]
	for i := range s {
		s[i] = a[i] & b[i]
		some |= s[i]
	}
	return some != 0
}

func (s cells) addAll(from cells) {
	from = from[:len(s)]
	for i := range s {
		s[i] |= from[i]
	}
}

func (s cells) count() int {
	total := 0
	for _, word := range s {
		total += bits.OnesCount64(word)
	}
	return total
}

// spreader finds the neighbours of a whole set at once.
type spreader struct {
	layout
	size int // of a set
	// padded holds a set, with a row's worth of zeros before and after it.
	padded []uint64
}

func newSpreader(l layout) spreader {
	size := l.places/64 + 1
	return spreader{l, size, make([]uint64, size+2*(l.stride/64+1))}
}

// addNeighbours adds to into the places next to those of from, and some of the border.
func (s *spreader) addNeighbours(into, from cells) {
	var corners, before uint64
	if s.moves != Sides {
		corners = ^corners
	}
	words, shift := s.stride/64, uint(s.stride%64)
	into, upright := into[:len(from)], s.padded[words+1:][:len(from)]
	for i, word := range from {
		sideways := word<<1 | before>>63 | word>>1
		if i+1 < len(from) {
			sideways |= from[i+1] << 63
		}
		into[i] |= sideways
		upright[i], before = word|sideways&corners, word
	}
	above, below := s.padded[:len(from)+1], s.padded[2*words+1:][:len(from)+1]
	for i := range into {
		into[i] |= above[i+1]<<shift | above[i]>>1>>(63-shift) | below[i]>>shift | below[i+1]<<1<<(63-shift)
	}
}
