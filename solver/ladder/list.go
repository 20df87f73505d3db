package ladder

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/wordbot/wordbot/solver/internal/links"
)

const (
	maxListed = 1000
	// maxListedWords ends the listing early for ladders of over 1,000 words.
	maxListedWords = 1_000_000
)

// detour is a ladder that follows an earlier one for some stops, makes another
// choice there, and then always makes the best.
type detour struct {
	cost    int64
	earlier int32 // the index of that ladder
	shared  int32 // the number of stops in common
	choice  int32 // an index of routes.choices
}

// listed is a ladder as the indexes of its stops.
type listed struct {
	cost  int64
	stops []int32
}

// list returns the most familiar ladders in order. Each is the cheapest detour
// from one before it, so the work does not depend on how many are left out.
func (r *routes) list(graph *links.Graph) [][]string {
	for _, s := range r.stops {
		slices.SortFunc(r.choices[s.first:s.end], r.compare)
	}
	var waiting detours
	// offer queues the choice that is next best after the one just made.
	offer := func(made detour, at stop) {
		made.choice++
		if made.choice < at.end {
			made.cost += r.stops[r.choices[made.choice]].cost - r.stops[r.choices[made.choice-1]].cost
			heap.Push(&waiting, made)
		}
	}

	var ladders []listed
	next := listed{r.start().cost, []int32{int32(len(r.stops) - 1)}}
	limit := min(maxListed, max(1, maxListedWords/len(r.best(graph))))
	for {
		for at := r.stops[next.stops[len(next.stops)-1]]; at.first < at.end; at = r.stops[r.choices[at.first]] {
			offer(detour{next.cost, int32(len(ladders)), int32(len(next.stops)), at.first}, at)
			next.stops = append(next.stops, r.choices[at.first])
		}
		ladders = append(ladders, next)
		if len(ladders) == limit || len(waiting) == 0 {
			return r.spell(graph, ladders)
		}
		d := heap.Pop(&waiting).(detour)
		shared := ladders[d.earlier].stops[:d.shared:d.shared]
		offer(d, r.stops[shared[len(shared)-1]])
		next = listed{d.cost, append(shared, r.choices[d.choice])}
	}
}

// spell returns the words of ladders, with those of equal cost in dictionary order.
func (r *routes) spell(graph *links.Graph, ladders []listed) [][]string {
	for i, ladder := range ladders {
		ladders[i].stops = slices.DeleteFunc(ladder.stops, func(s int32) bool { return r.stops[s].isHub })
	}
	byWord := func(a, b int32) int { return cmp.Compare(r.stops[a].word, r.stops[b].word) }
	slices.SortFunc(ladders, func(a, b listed) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), slices.CompareFunc(a.stops, b.stops, byWord))
	})
	paths := make([][]string, len(ladders))
	for i, ladder := range ladders {
		paths[i] = make([]string, len(ladder.stops))
		for j, s := range ladder.stops {
			paths[i][j] = graph.Word(r.stops[s].word)
		}
	}
	return paths
}

// detours is a heap with the cheapest first. Among equals it prefers those that
// stay longest with the earliest ladder, so that a route map has few branches.
type detours []detour

func (d detours) Len() int      { return len(d) }
func (d detours) Swap(i, j int) { d[i], d[j] = d[j], d[i] }
func (d *detours) Push(x any)   { *d = append(*d, x.(detour)) }

func (d detours) Less(i, j int) bool {
	a, b := d[i], d[j]
	return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(b.shared, a.shared), cmp.Compare(a.earlier, b.earlier)) < 0
}

func (d *detours) Pop() any {
	last := (*d)[len(*d)-1]
	*d = (*d)[:len(*d)-1]
	return last
}
