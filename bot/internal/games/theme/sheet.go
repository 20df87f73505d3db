package theme

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/wordbot/wordbot/solver/grid"
)

// The largest board is still played with a thumb on a phone.
const maxRows, maxCols = 10, 8

// sheet is a board that is being laid. Its places are numbered row by row.
type sheet struct {
	cols       int
	everywhere []int // all the places
	neighbours [][]int
	steps      [][]step // to each place's neighbours
	letters    []rune   // 0 for a hole, and for a place that is still free
	free       []bool
	next       []int // the place that a word's line goes on to, or -1
}

// step is a way to a neighbour. A line between the places a and b would cross it, or lie on it.
type step struct{ to, a, b int }

// newSheet returns the squarest rectangle that has room for some letters, with holes in its corners for the rest.
func newSheet(letters int) *sheet {
	rows, cols := maxRows, maxCols
	ugliness := func(rows, cols int) int { return 3*(rows*cols-letters) + rows - cols }
	for c := 3; c <= maxCols; c++ {
		for r := c; r <= c+2; r++ {
			if r*c >= letters && ugliness(r, c) < ugliness(rows, cols) {
				rows, cols = r, c
			}
		}
	}
	size := rows * cols
	s := &sheet{cols: cols, neighbours: make([][]int, size), steps: make([][]step, size), letters: make([]rune, size), free: slices.Repeat([]bool{true}, size), next: slices.Repeat([]int{-1}, size)}
	corners := []int{0, size - 1, cols - 1, size - cols, 1, size - 2, cols - 2, size - cols + 1}
	for _, hole := range corners[:size-letters] {
		s.free[hole] = false
	}
	for from := range size {
		s.everywhere = append(s.everywhere, from)
		for to := range size {
			if down, across := to/cols-from/cols, to%cols-from%cols; from != to && max(down, -down, across, -across) == 1 {
				s.neighbours[from] = append(s.neighbours[from], to)
				s.steps[from] = append(s.steps[from], step{to, from + across, to - across})
			}
		}
	}
	return s
}

// newRoomySheet is [newSheet] with some more holes, as far as the largest board has room for them. They
// lie apart, and keep letters from meeting that would trace a word twice or spell a refused one.
func newRoomySheet(letters, holes int, random *rand.Rand) *sheet {
	holes = min(holes, maxRows*maxCols-letters)
	s := newSheet(letters + holes)
	holesAround := func(place int) (count int) {
		for _, other := range s.neighbours[place] {
			if !s.free[other] {
				count++
			}
		}
		return count
	}
	for range holes {
		s.free[slices.MinFunc(shuffled(random, s.freePlaces()), func(a, b int) int { return holesAround(a) - holesAround(b) })] = false
	}
	return s
}

func (s *sheet) freePlaces() []int {
	places := make([]int, 0, maxRows*maxCols)
	for place, free := range s.free {
		if free {
			places = append(places, place)
		}
	}
	return places
}

// bounds returns the smallest rectangle that holds the letters, so that no board has an edge of holes.
func (s *sheet) bounds() (r image.Rectangle) {
	for place, letter := range s.letters {
		if row, col := place/s.cols, place%s.cols; letter != 0 {
			r = r.Union(image.Rect(col, row, col+1, row+1))
		}
	}
	return r
}

func (s *sheet) tiles() [][]string {
	r := s.bounds()
	tiles := slices.Repeat([]string{grid.Hole}, r.Dx()*r.Dy())
	for place, letter := range s.letters {
		if letter != 0 {
			cell := s.cell(place, r)
			tiles[cell.Row*r.Dx()+cell.Col] = string(letter)
		}
	}
	return slices.Collect(slices.Chunk(tiles, r.Dx()))
}

func (s *sheet) cells(paths map[string][]int) map[string][]grid.Cell {
	cells, r := map[string][]grid.Cell{}, s.bounds()
	for word, path := range paths {
		for _, place := range path {
			cells[word] = append(cells[word], s.cell(place, r))
		}
	}
	return cells
}

func (s *sheet) cell(place int, bounds image.Rectangle) grid.Cell {
	return grid.Cell{Row: place/s.cols - bounds.Min.Y, Col: place%s.cols - bounds.Min.X}
}
