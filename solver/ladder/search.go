package ladder

import (
	"context"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/links"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// search is the working memory of one query. Its tables are as large as the
// graph, so they are reused, and only the entries that were touched are cleared.
type search struct {
	graph       *links.Graph
	rarest      wordlist.Rank // that may stand between the ends
	barred      []bool
	barredList  []links.Node
	fromStart   wave
	fromGoal    wave
	routes      routes
	links, hubs []links.Node // scratch
}

// wave is the breadth-first search from one end.
type wave struct {
	origin links.Node
	seen   []uint8      // 1 for the nodes in queue
	queue  []links.Node // every node met, whether or not it may be used
	queued int
	// depth is 1 at the origin, and 0 for all but the usable words reached.
	depth    []int32
	frontier []links.Node // the words at the greatest depth, which is reach
	reach    int32
}

var searches = sync.Pool{New: func() any { return new(search) }}

func startSearch(graph *links.Graph, everyday bool) *search {
	s := searches.Get().(*search)
	if len(s.barred) < graph.Len() {
		size := graph.Len() + graph.Len()/16 + 16 // with room for a group's own words
		*s = search{barred: make([]bool, size), fromStart: newWave(size), fromGoal: newWave(size), routes: routes{marks: make([]mark, size)}}
	}
	s.graph, s.rarest = graph, wordlist.Rare
	if everyday {
		s.rarest = wordlist.Everyday
	}
	return s
}

func newWave(size int) wave {
	return wave{seen: make([]uint8, size), queue: make([]links.Node, size+1), depth: make([]int32, size)}
}

func (s *search) finish() {
	for _, node := range s.barredList {
		s.barred[node] = false
	}
	s.graph, s.barredList = nil, s.barredList[:0]
	s.routes.clear()
	searches.Put(s)
}

// bar keeps words from standing between the ends of any leg.
func (s *search) bar(nodes []links.Node) {
	for _, node := range nodes {
		s.barred[node] = true
	}
	s.barredList = append(s.barredList, nodes...)
}

// addLeg puts the shortest ladders from start to goal in front of the routes
// found so far. It searches from both ends, always on the side with less to do.
func (s *search) addLeg(ctx context.Context, start, goal links.Node) (found bool, err error) {
	near, far := &s.fromStart, &s.fromGoal
	near.restart(start)
	far.restart(goal)
	for met := start == goal; !met; {
		if len(far.frontier) < len(near.frontier) {
			near, far = far, near
		}
		if len(near.frontier) == 0 {
			return false, nil
		}
		if err := ctx.Err(); err != nil {
			return false, err
		}
		met = s.advance(near, far)
	}
	s.routes.addLeg(s.graph, &s.fromStart, &s.fromGoal)
	return true, nil
}

func (w *wave) restart(origin links.Node) {
	for _, node := range w.queue[:w.queued] {
		w.seen[node], w.depth[node] = 0, 0
	}
	w.origin, w.queued, w.reach = origin, 0, 1
	w.frontier = append(w.frontier[:0], origin)
	w.enqueue(w.frontier)
	w.depth[origin] = 1
}

// enqueue adds the nodes not seen before. Whether one was seen cannot be
// predicted, so this, the innermost loop, is written without a branch.
func (w *wave) enqueue(nodes []links.Node) {
	seen, queue, queued := w.seen, w.queue, w.queued
	for _, node := range nodes {
		queue[queued] = node
		queued += int(seen[node] ^ 1)
		seen[node] = 1
	}
	w.queued = queued
}

// advance takes w one step further, and reports whether it has met other.
func (s *search) advance(w, other *wave) (met bool) {
	sources := w.frontier
	w.frontier = w.frontier[:0]
	for ; len(sources) > 0; sources = s.hubs { // the words, and then the hubs that they lead to
		fresh := w.queued
		s.links, s.hubs = s.graph.AppendLinks(s.links[:0], sources), s.hubs[:0]
		w.enqueue(s.links)
		w.frontier = s.appendUsable(w.frontier, w.queue[fresh:w.queued], other.origin)
	}
	w.reach++
	var otherDepths int32
	depth, otherDepth, reach := w.depth, other.depth, w.reach
	for _, node := range w.frontier {
		depth[node] = reach
		otherDepths |= otherDepth[node]
	}
	return otherDepths != 0
}

// appendUsable appends those of nodes that are words on which a ladder to end may
// step. It adds the hubs to s.hubs.
func (s *search) appendUsable(words, nodes []links.Node, end links.Node) []links.Node {
	anyRank := s.rarest == wordlist.Rare
	if anyRank && len(s.barredList) == 0 && !s.graph.HasHubs() {
		return append(words, nodes...)
	}
	for _, node := range nodes {
		switch {
		case s.graph.IsHub(node):
			s.hubs = append(s.hubs, node)
		case (anyRank || s.graph.Rank(node) <= s.rarest) && !s.barred[node] || node == end:
			words = append(words, node)
		}
	}
	return words
}
