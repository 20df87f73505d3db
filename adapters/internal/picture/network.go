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

// stop is a place in a row. Each word has one stop on the map. A stop without a word
// is a lane: a gap through which a longer leg passes the row.
type stop struct {
	word       string
	lane       leg
	row        int
	in, out    []*link
	highlights highlightSet
	x          int // from the middle of the map, in quarters of a word's room
}

// link joins a stop to one on the row below.
type link struct {
	from, to           *stop
	climbed, descended bool
	weight             float64
	highlights         highlightSet
}

// highlightSet lists the labelled routes that pass a stop or a link, by their index and in order.
type highlightSet []int

func (h *highlightSet) add(route int) {
	if !slices.Contains(*h, route) {
		*h = append(*h, route)
	}
}

func newNetwork(m chat.RouteMap) *network {
	n, ranks := &network{}, newRanking(m.Goal)
	for _, route := range m.Routes {
		if len(route.Words) == 0 {
			continue
		}
		if len(route.Words) > chat.RouteMapRows || slices.Contains(route.Words, "") {
			n.leftOut++
		} else if wider, fits := ranks.with(route.Words); fits {
			ranks, n.routes = wider, append(n.routes, route)
		} else {
			n.leftOut++
		}
	}
	n.rows = make([][]*stop, ranks.depth)
	for _, word := range ranks.words {
		n.stopAt(ranks.rows[word], word, leg{})
	}
	for _, route := range n.routes {
		n.connect(route, ranks)
	}
	return n
}

// stopAt finds or adds the stop of a word or of a lane.
func (n *network) stopAt(row int, word string, lane leg) *stop {
	for _, s := range n.rows[row] {
		if s.word == word && s.lane == lane {
			return s
		}
	}
	s := &stop{word: word, lane: lane, row: row}
	n.rows[row] = append(n.rows[row], s)
	return s
}

// connect adds a route's weight and highlight to all that it passes.
func (n *network) connect(route chat.Route, ranks ranking) {
	highlight := len(n.highlights)
	highlighted := route.Label != "" && highlight < maxHighlights
	if highlighted {
		n.highlights = append(n.highlights, route.Label)
	}
	for _, step := range legsOf(route.Words) {
		climbs := ranks.rows[step.from] > ranks.rows[step.to]
		for _, l := range n.linksOf(step, ranks) {
			l.weight += float64(max(route.Weight, 0))
			l.climbed, l.descended = l.climbed || climbs, l.descended || !climbs
			if highlighted {
				l.highlights.add(highlight)
				l.from.highlights.add(highlight)
				l.to.highlights.add(highlight)
			}
		}
	}
}

// linksOf finds or adds the links of a leg, from its upper word down.
func (n *network) linksOf(step leg, ranks ranking) []*link {
	upper, lower := step.from, step.to
	if ranks.rows[upper] > ranks.rows[lower] {
		upper, lower = lower, upper
	}
	var links []*link
	at, end := n.stopAt(ranks.rows[upper], upper, leg{}), ranks.rows[lower]
	for row := ranks.rows[upper] + 1; row < end; row++ {
		lane := n.stopAt(row, "", ranks.lane(step))
		links, at = append(links, at.linkTo(lane)), lane
	}
	return append(links, at.linkTo(n.stopAt(end, lower, leg{})))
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
