package picture

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// maxHighlights is how many labelled routes can be told apart.
const maxHighlights = 3

// network is the routes of a map, merged into rows of stops.
type network struct {
	rows       [][]*stop
	routes     []chat.Route // those that fitted
	highlights []string     // their labels
	leftOut    int
}

// stop is a word on a row. One without a word is the lane down which shorter
// routes pass on their way to the goal.
type stop struct {
	word       string
	in, out    []*link
	highlights highlightSet
	x          int // from the middle of the map, in quarters of a word's room
}

type link struct {
	from, to   *stop
	weight     float64
	highlights highlightSet
}

// highlightSet holds, for each labelled route, whether it passes this way.
type highlightSet [maxHighlights]bool

func newNetwork(m chat.RouteMap) *network {
	n := &network{rows: make([][]*stop, chat.RouteMapRows)}
	finished := func(r chat.Route) bool { return m.Goal != "" && r.Words[len(r.Words)-1] == m.Goal }
	beforeGoal := func(r chat.Route) []string {
		if finished(r) {
			return r.Words[:len(r.Words)-1]
		}
		return r.Words
	}
	goalRow := 0
	for _, route := range m.Routes {
		if len(route.Words) == 0 {
			continue
		}
		if len(route.Words) > chat.RouteMapRows || slices.Contains(route.Words, "") || !n.admit(beforeGoal(route)) {
			n.leftOut++
			continue
		}
		n.routes, goalRow = append(n.routes, route), max(goalRow, len(beforeGoal(route)))
	}
	n.rows = n.rows[:goalRow]
	if slices.ContainsFunc(n.routes, finished) {
		n.rows = append(n.rows, nil)
	}
	for _, route := range n.routes {
		words := route.Words
		if finished(route) {
			words = make([]string, goalRow+1)
			copy(words, beforeGoal(route))
			words[goalRow] = m.Goal
		}
		n.connect(words, route)
	}
	return n
}

// admit adds a route's words to their rows, unless a row would grow too wide.
func (n *network) admit(words []string) bool {
	for row, word := range words {
		if n.find(row, word) == nil && len(n.rows[row]) == chat.RouteMapWidth {
			return false
		}
	}
	for row, word := range words {
		n.stopAt(row, word)
	}
	return true
}

func (n *network) find(row int, word string) *stop {
	for _, s := range n.rows[row] {
		if s.word == word {
			return s
		}
	}
	return nil
}

func (n *network) stopAt(row int, word string) *stop {
	s := n.find(row, word)
	if s == nil {
		s = &stop{word: word}
		n.rows[row] = append(n.rows[row], s)
	}
	return s
}

// connect follows a route through its word on each row.
func (n *network) connect(words []string, route chat.Route) {
	highlight := len(n.highlights)
	highlighted := route.Label != "" && highlight < maxHighlights
	if highlighted {
		n.highlights = append(n.highlights, route.Label)
	}
	for row, word := range words {
		s := n.stopAt(row, word)
		if highlighted {
			s.highlights[highlight] = true
		}
		if row == 0 {
			continue
		}
		l := n.find(row-1, words[row-1]).linkTo(s)
		l.weight += float64(max(route.Weight, 0))
		if highlighted {
			l.highlights[highlight] = true
		}
	}
}

func (s *stop) linkTo(next *stop) *link {
	for _, l := range s.out {
		if l.to == next {
			return l
		}
	}
	l := &link{from: s, to: next}
	s.out, next.in = append(s.out, l), append(next.in, l)
	return l
}

// members lists the labelled routes in the set.
func (h highlightSet) members() []int {
	var members []int
	for i, in := range h {
		if in {
			members = append(members, i)
		}
	}
	return members
}
