package grid

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/trie"
)

// batch is how many trails are extended together.
const batch = 128

// trail is a path on the board that spells the start of some word.
type trail struct {
	node       trie.Node
	footprints uint64 // of its tiles
	last       step
	letters    uint8
}

// step leads on from the trail with an index. The trail at 0 is the empty one.
type step struct {
	from uint32
	to   place
}

// hit is a step that completes the word at a trie node.
type hit struct {
	last    step
	node    uint32
	letters uint8
}

// walker searches a board and a trie together. It goes depth first, but with a
// batch of trails at a time: whether one goes on cannot be predicted, and a batch
// can be sifted without branches while its trie nodes are fetched side by side.
// It is large, and so is reused.
type walker struct {
	spelledBoard
	finds
	trie    *trie.Trie
	budget  budget
	isLarge bool // footprints may be shared

	trails []trail // a stack
	steps  [8*batch + 4]step
	hits   [8*batch + 1]hit
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

func (w *walker) release() {
	w.board, w.dict, w.listing, w.trie, w.budget = Board{}, nil, Listing{}, nil, budget{}
	walkers.Put(w)
}

// walk adds the words of a trie to the listing, as far as the budget goes.
func (w *walker) walk(words *trie.Trie, m Moves) {
	w.spell(w.board, m, words)
	w.forget(len(words.Nodes))
	w.trie, w.isLarge = words, max(w.board.rows, w.board.cols) > footprintSide
	w.trails = append(w.trails[:0], trail{node: words.Nodes[0]})
	starts := w.steps[:0]
	for cell := range w.usable.all() {
		if at := placeOf(cell); words.Nodes[0].Has(w.spots[at].first) {
			starts = append(starts, step{0, at})
		}
	}
	w.take(starts)
	if m == Lines {
		w.exploreLines()
	} else {
		w.explore(1, len(w.trails))
	}
}

// explore follows to their ends the trails from lo up to hi, the top of the stack.
func (w *walker) explore(lo, hi int) {
	for ; lo < hi; lo += batch {
		steps := w.findSteps(lo, min(hi, lo+batch))
		if !w.budget.spend(len(steps) + min(hi-lo, batch)) {
			return
		}
		w.take(steps)
		w.explore(hi, len(w.trails))
		w.trails = w.trails[:hi]
	}
}

// findSteps returns the steps to neighbours whose first symbol may come next.
func (w *walker) findSteps(lo, hi int) []step {
	count := 0
	for i := lo; i < hi; i++ {
		from, at := uint32(i), w.trails[i].last.to
		ways := w.spots[at%allPlaces].ways(w.trails[i].node.Next)
		out := w.steps[count:]
		count += bits.OnesCount64(ways)
		// Nearly always three will do, and any too many are overwritten.
		for {
			out[0], ways = step{from, at + w.offsetOf(ways)}, ways&(ways-1)
			out[1], ways = step{from, at + w.offsetOf(ways)}, ways&(ways-1)
			out[2], ways = step{from, at + w.offsetOf(ways)}, ways&(ways-1)
			if ways == 0 {
				break
			}
			out = out[3:]
		}
	}
	return w.steps[:count]
}

func (w *walker) offsetOf(ways uint64) place {
	return w.offsets[uint(bits.TrailingZeros64(ways|1<<63))/8%8]
}

// take makes steps. It records the words that they complete, and pushes the
// trails that could go further.
func (w *walker) take(steps []step) {
	top, hits, nodes := len(w.trails), 0, w.trie.Nodes
	trails := slices.Grow(w.trails, len(steps))[:top+len(steps)]
	for _, s := range steps {
		from, to := &trails[s.from], &w.spots[s.to%allPlaces]
		index, legal := from.node.Child(to.first), oneIf(from.footprints&to.footprint == 0)
		if w.isLarge || len(to.rest) > 0 {
			index, legal = w.check(s, index, legal)
		}
		node, letters := nodes[index], from.letters+to.letters
		trails[top] = trail{node, from.footprints | to.footprint, s, letters}
		top += legal & oneIf(node.Next&to.around != 0)
		w.hits[hits] = hit{s, index, letters}
		hits += legal & oneIf(node.IsWord())
	}
	w.trails = trails[:top]
	for _, h := range w.hits[:hits] {
		if w.isNew(h.node, int(h.letters)) {
			w.record(h)
		}
	}
}

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// check finishes a step onto a tile of several symbols, or on a large board.
func (w *walker) check(s step, index uint32, legal int) (uint32, int) {
	if legal == 0 && w.trails[s.from].letters >= footprintSide {
		w.budget.spend(int(w.trails[s.from].letters) / 8)
		for legal = 1; s.from != 0 && legal == 1; s.from = w.trails[s.from].last.from {
			legal = oneIf(w.trails[s.from].last.to != s.to)
		}
	}
	rest := w.spots[s.to].rest
	w.budget.spend(len(rest))
	index, ok := w.trie.Follow(index, rest)
	return index, legal & oneIf(ok)
}

func (w *walker) exploreLines() {
	starts := len(w.trails)
	for start := 1; start < starts; start++ {
		for _, offset := range w.offsets {
			for from := start; from < len(w.trails); {
				next, top := w.trails[from].last.to+offset, len(w.trails)
				if !w.usable.has(next.cell()) || !w.trails[from].node.Has(w.spots[next].first) {
					break
				}
				w.take([]step{{uint32(from), next}})
				from = top
			}
			w.trails = w.trails[:starts]
		}
	}
}

// entryWork is charged for each letter of a word found, to spell and sort it.
// A tally pays it too, so that it agrees with a list.
const entryWork = 4

func (w *walker) record(h hit) {
	w.budget.spend(entryWork * int(h.letters))
	if !w.needsWords() {
		w.count(int(h.letters))
		return
	}
	path := make([]Cell, 0, h.letters)
	for s := h.last; s != (step{}); s = w.trails[s.from].last {
		path = append(path, s.to.cell())
	}
	slices.Reverse(path)
	w.add(path, int(h.letters))
}
