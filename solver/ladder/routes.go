package ladder

import (
	"cmp"
	"math"
	"slices"

	"github.com/wordbot/wordbot/solver/internal/links"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// strangeness is what a word adds to the cost of a ladder. It climbs steeply,
// so that one rare word outweighs several middling ones.
func strangeness(rank wordlist.Rank) int64 {
	return [...]int64{wordlist.Everyday: 1, wordlist.Familiar: 8, wordlist.Uncommon: 64, wordlist.Rare: 512}[rank]
}

// routes holds all the shortest ladders as a graph without cycles, which is no
// larger than the word graph however many they are. It is built backwards: the
// first stop is the goal and the last is the start.
type routes struct {
	stops   []stop
	choices []int32 // indexes of stops

	// While a leg is added, rungs[ends[i]:ends[i+1]] are the words i steps
	// from its goal, and marks says what is known of each node.
	rungs       []links.Node
	ends        []int
	marks       []mark
	marked      []links.Node
	round       int32
	links, hubs []links.Node // scratch
}

// stop is a word, or a hub between two words, on some shortest ladder.
type stop struct {
	// word is, for a hub, the word that its best choice leads to.
	word  links.Node
	isHub bool
	// The stops that can come next are choices[first:end], the best first.
	first, end int32
	// count is the number of ways on to the goal, and cost that of the best.
	count, cost int64
}

// mark holds only in the round in which it was made. A round deals with one rung.
type mark struct{ round, stop int32 }

const noStop = -1

func (r *routes) clear() {
	for _, node := range r.marked {
		r.marks[node] = mark{}
	}
	r.stops, r.choices, r.marked, r.round = r.stops[:0], r.choices[:0], r.marked[:0], 0
}

func (r *routes) mark(node links.Node, stop int32) {
	r.marks[node] = mark{r.round, stop}
	r.marked = append(r.marked, node)
}

// addLeg adds the ladders between the origins of two waves that have just met.
func (r *routes) addLeg(graph *links.Graph, fromStart, fromGoal *wave) {
	// Collect the rungs from the middle to the goal, turn them round, and go on
	// from the middle to the start.
	r.rungs, r.ends = r.rungs[:0], append(r.ends[:0], 0)
	for _, node := range fromStart.frontier {
		if fromGoal.depth[node] != 0 {
			r.rungs = append(r.rungs, node)
		}
	}
	r.ends = append(r.ends, len(r.rungs))
	r.descend(graph, fromGoal)
	slices.Reverse(r.rungs)
	slices.Reverse(r.ends)
	for i, end := range r.ends {
		r.ends[i] = len(r.rungs) - end
	}
	r.descend(graph, fromStart)

	if len(r.stops) == 0 {
		r.stops = append(r.stops, stop{word: fromGoal.origin, count: 1})
	}
	r.round++
	r.mark(fromGoal.origin, int32(len(r.stops)-1))
	for i := 2; i < len(r.ends); i++ {
		r.round++
		for _, node := range r.rungs[r.ends[i-1]:r.ends[i]] {
			r.addWord(graph, node)
		}
	}
}

// descend adds the rungs that lead from the last one to the origin of w.
func (r *routes) descend(graph *links.Graph, w *wave) {
	for depth := w.reach - 1; depth > 0; depth-- {
		r.round++
		sources := r.rungs[r.ends[len(r.ends)-2]:]
		for ; len(sources) > 0; sources = r.hubs {
			r.links, r.hubs = graph.AppendLinks(r.links[:0], sources), r.hubs[:0]
			r.collect(graph, w.depth, depth)
		}
		r.ends = append(r.ends, len(r.rungs))
	}
}

// collect sorts out of r.links, once each, the hubs and the words at a depth.
func (r *routes) collect(graph *links.Graph, depths []int32, depth int32) {
	for _, node := range r.links {
		isHub := graph.IsHub(node)
		if !isHub && depths[node] != depth || r.marks[node].round == r.round {
			continue
		}
		r.mark(node, noStop)
		if isHub {
			r.hubs = append(r.hubs, node)
		} else {
			r.rungs = append(r.rungs, node)
		}
	}
}

// addWord adds the stop for a word, after those for its hubs.
func (r *routes) addWord(graph *links.Graph, node links.Node) {
	neighbours := graph.Links(node)
	for _, next := range neighbours {
		if graph.IsHub(next) && r.marks[next].round != r.round {
			r.mark(next, r.addStop(graph, graph.Links(next), stop{isHub: true}))
		}
	}
	r.mark(node, r.addStop(graph, neighbours, stop{word: node, cost: strangeness(graph.Rank(node))}))
}

// addStop adds s with its choices: the words of the last round among its
// neighbours, and the hubs of this one. A hub may have none, and is no stop then.
func (r *routes) addStop(graph *links.Graph, neighbours []links.Node, s stop) int32 {
	s.first = int32(len(r.choices))
	for _, next := range neighbours {
		m, round := r.marks[next], r.round-1
		if graph.IsHub(next) {
			round = r.round
		}
		if m.round != round || m.stop == noStop {
			continue
		}
		s.count += min(r.stops[m.stop].count, math.MaxInt64-s.count)
		r.choices = append(r.choices, m.stop)
		if best := &r.choices[s.first]; r.compare(m.stop, *best) < 0 {
			r.choices[len(r.choices)-1], *best = *best, m.stop
		}
	}
	if s.count == 0 {
		return noStop
	}
	best := &r.stops[r.choices[s.first]]
	s.end, s.cost = int32(len(r.choices)), s.cost+best.cost
	if s.isHub {
		s.word = best.word
	}
	r.stops = append(r.stops, s)
	return int32(len(r.stops) - 1)
}

// compare puts the cheaper stop first, and of two alike the one that comes first
// in the dictionary.
func (r *routes) compare(a, b int32) int {
	if byCost := cmp.Compare(r.stops[a].cost, r.stops[b].cost); byCost != 0 {
		return byCost
	}
	return cmp.Compare(r.stops[a].word, r.stops[b].word)
}

func (r *routes) start() *stop { return &r.stops[len(r.stops)-1] }

// best returns the most familiar ladder.
func (r *routes) best(graph *links.Graph) []string {
	words := make([]string, 0, len(r.ends))
	for s := r.start(); ; s = &r.stops[r.choices[s.first]] {
		if !s.isHub {
			words = append(words, graph.Word(s.word))
		}
		if s.first == s.end {
			return words
		}
	}
}
