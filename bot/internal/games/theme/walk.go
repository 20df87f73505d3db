package theme

import (
	"math"
	"math/rand/v2"
)

// canTake reports whether a step leads to a free place, and crosses no line.
func (s *sheet) canTake(st step) bool {
	return s.free[st.to] && s.next[st.a] != st.b && s.next[st.b] != st.a
}

// mostCramped returns the candidate with the fewest ways on, or -1 if there is none. Chance counts as much as slack ways do.
func (s *sheet) mostCramped(candidates []int, random *rand.Rand, slack float64) int {
	best, fewest := -1, math.Inf(1)
	for _, place := range candidates {
		ways := slack * random.Float64()
		for _, st := range s.steps[place] {
			if ways >= fewest {
				break
			}
			if s.canTake(st) {
				ways++
			}
		}
		if ways < fewest {
			best, fewest = place, ways
		}
	}
	return best
}

// walk takes a path of free places. Cramped ones go first, so that none is left stranded. At a dead end the path is short.
func (s *sheet) walk(length int, random *rand.Rand) []int {
	path, open := make([]int, 0, length), s.freePlaces()
	for place := s.mostCramped(open, random, 1); place >= 0; place = s.next[place] {
		s.free[place] = false
		path = append(path, place)
		if len(path) == length {
			break
		}
		open = open[:0]
		for _, st := range s.steps[place] {
			if s.canTake(st) {
				open = append(open, st.to)
			}
		}
		s.next[place] = s.mostCramped(open, random, wander)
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
	var seen [maxRows * maxCols]bool
	var measure func(place int) int
	measure = func(place int) (size int) {
		seen[place] = true
		for _, st := range s.steps[place] {
			if !seen[st.to] && s.canTake(st) {
				size += measure(st.to)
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
