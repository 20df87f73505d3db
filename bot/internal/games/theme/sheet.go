package theme

import (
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
	letters    []rune // 0 for a hole, and for a place that is still free
	free       []bool
	next       []int // the place that a word's line goes on to, or -1
}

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
	s := &sheet{cols: cols, neighbours: make([][]int, size), letters: make([]rune, size), free: slices.Repeat([]bool{true}, size), next: slices.Repeat([]int{-1}, size)}
	corners := []int{0, size - 1, cols - 1, size - cols, 1, size - 2, cols - 2, size - cols + 1}
	for _, hole := range corners[:size-letters] {
		s.free[hole] = false
	}
	for a := range size {
		s.everywhere = append(s.everywhere, a)
		for b := range size {
			if down, across := a/cols-b/cols, a%cols-b%cols; a != b && max(down, -down, across, -across) == 1 {
				s.neighbours[a] = append(s.neighbours[a], b)
			}
		}
	}
	return s
}

// canStep reports whether a line may go on to a neighbour: that is free, and the step crosses no other.
func (s *sheet) canStep(from, to int) bool {
	a, b := from-from%s.cols+to%s.cols, to-to%s.cols+from%s.cols // the other diagonal, if the step is one
	return s.free[to] && (a == from || a == to || s.next[a] != b && s.next[b] != a)
}

// mostCramped returns the candidate with the fewest ways on, or -1 if there is none. Chance counts as much as slack ways do.
func (s *sheet) mostCramped(candidates []int, isOpen func(int) bool, random *rand.Rand, slack float64) int {
	best, fewest := -1, 0.0
	for _, place := range candidates {
		if !isOpen(place) {
			continue
		}
		ways := slack * random.Float64()
		for _, to := range s.neighbours[place] {
			if s.canStep(place, to) {
				ways++
			}
		}
		if best < 0 || ways < fewest {
			best, fewest = place, ways
		}
	}
	return best
}

// walk takes a path of free places. Cramped ones go first, so that none is left stranded. At a dead end the path is short.
func (s *sheet) walk(length int, random *rand.Rand) []int {
	path := make([]int, 0, length)
	place := s.mostCramped(s.everywhere, func(place int) bool { return s.free[place] }, random, 1)
	for place >= 0 {
		from := place
		if s.free[from], path = false, append(path, from); len(path) == length {
			break
		}
		place = s.mostCramped(s.neighbours[from], func(to int) bool { return s.canStep(from, to) }, random, wander)
		s.next[from] = place
	}
	return path
}

// wander keeps words from all hugging the edge, which would make them easy to see.
const wander = 4

func (s *sheet) lift(path []int) {
	for _, place := range path {
		s.letters[place], s.free[place], s.next[place] = 0, true, -1
	}
}

// regions returns the size of each stretch of free places.
func (s *sheet) regions() (sizes []int) {
	seen := make([]bool, len(s.free))
	var measure func(place int) int
	measure = func(place int) (size int) {
		seen[place] = true
		for _, to := range s.neighbours[place] {
			if !seen[to] && s.canStep(place, to) {
				size += measure(to)
			}
		}
		return size + 1
	}
	for place, free := range s.free {
		if free && !seen[place] {
			sizes = append(sizes, measure(place))
		}
	}
	return sizes
}

func (s *sheet) tiles() [][]string {
	tiles := slices.Repeat([]string{grid.Hole}, len(s.letters))
	for place, letter := range s.letters {
		if letter != 0 {
			tiles[place] = string(letter)
		}
	}
	return slices.Collect(slices.Chunk(tiles, s.cols))
}

func (s *sheet) cells(paths map[string][]int) map[string][]grid.Cell {
	cells := map[string][]grid.Cell{}
	for word, path := range paths {
		for _, place := range path {
			cells[word] = append(cells[word], grid.Cell{Row: place / s.cols, Col: place % s.cols})
		}
	}
	return cells
}
