package picture

import (
	"maps"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// maxLanes is how many lanes may pass through one row.
const maxLanes = 6

// leg is a step of a route.
type leg struct{ from, to string }

// ranking gives each word of a map one row. A leg leads down unless earlier legs
// have put its words the other way round, and then it climbs.
type ranking struct {
	goal  string
	words []string // in order of first use
	legs  map[leg]bool
	above map[string][]string // the words that a leg joins to each from a higher row
	rows  map[string]int
	depth int // the number of rows
}

func newRanking(goal string) ranking {
	return ranking{goal: goal, legs: map[leg]bool{}, above: map[string][]string{}}
}

// legsOf leaves out a step that stays on its word.
func legsOf(words []string) []leg {
	var legs []leg
	for i, to := range words[1:] {
		if words[i] != to {
			legs = append(legs, leg{words[i], to})
		}
	}
	return legs
}

// with returns the ranking with one more route, and whether a phone could show it.
func (r ranking) with(words []string) (_ ranking, fits bool) {
	legs := slices.DeleteFunc(legsOf(words), func(l leg) bool { return r.legs[l] })
	if len(legs) == 0 && slices.Contains(r.words, words[0]) {
		return r, true
	}
	r.words, r.legs, r.above = slices.Clip(r.words), maps.Clone(r.legs), maps.Clone(r.above)
	for _, word := range words {
		if !slices.Contains(r.words, word) {
			r.words = append(r.words, word)
		}
	}
	for _, l := range legs {
		upper, lower := l.from, l.to
		if upper == r.goal || r.isAbove(lower, upper, map[string]bool{}) {
			upper, lower = lower, upper
		}
		r.legs[l], r.above[lower] = true, append(slices.Clip(r.above[lower]), upper)
	}
	r.assignRows()
	return r, r.fits()
}

// isAbove reports whether a chain of legs holds one word above another.
func (r ranking) isAbove(upper, lower string, seen map[string]bool) bool {
	if seen[lower] {
		return false
	}
	seen[lower] = true
	return upper == lower || slices.ContainsFunc(r.above[lower], func(w string) bool { return r.isAbove(upper, w, seen) })
}

// assignRows puts each word as high as it can go, and the goal below them all.
func (r *ranking) assignRows() {
	r.rows, r.depth = make(map[string]int, len(r.words)), 0
	for _, word := range r.words {
		if word != r.goal {
			r.depth = max(r.depth, r.rowOf(word)+1)
		}
	}
	if slices.Contains(r.words, r.goal) {
		r.rows[r.goal] = r.depth
		r.depth++
	}
}

func (r ranking) rowOf(word string) int {
	row, known := r.rows[word]
	if !known {
		for _, upper := range r.above[word] {
			row = max(row, r.rowOf(upper)+1)
		}
		r.rows[word] = row
	}
	return row
}

// lane names the way by which a leg passes the rows between its words. Legs down
// to the same word share one.
func (r ranking) lane(l leg) leg {
	if r.rows[l.from] < r.rows[l.to] {
		l.from = ""
	}
	return l
}

func (r ranking) fits() bool {
	if r.depth > chat.RouteMapRows {
		return false
	}
	var words [chat.RouteMapRows]int
	for _, row := range r.rows {
		words[row]++
	}
	var lanes [chat.RouteMapRows][]leg
	for l := range r.legs {
		from, to := r.rows[l.from], r.rows[l.to]
		for row := min(from, to) + 1; row < max(from, to); row++ {
			if lane := r.lane(l); !slices.Contains(lanes[row], lane) {
				lanes[row] = append(lanes[row], lane)
			}
		}
	}
	crowded := slices.ContainsFunc(lanes[:], func(row []leg) bool { return len(row) > maxLanes })
	return !crowded && slices.Max(words[:]) <= chat.RouteMapWidth
}
