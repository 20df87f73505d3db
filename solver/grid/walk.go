package grid

import (
	"slices"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/trie"
)

const (
	// batch is how many trails are extended together.
	batch    = 128
	maxSteps = 8 * batch
)

// trail is a path on the board that spells the start of some word.
type trail struct {
	footprints uint64 // of its tiles
	last       step
	node       trie.Node
	letters    uint8
}

// step leads on from the trail with an index. The trail at 0 is the empty one.
type step struct {
	from uint32
	to   place
}

// arrival is a step with the trie node that it leads to.
type arrival struct {
	step
	node trie.Node
}

// walker searches a board and a trie together. It goes depth first, but with a
// batch of trails at a time: whether one goes on cannot be predicted, and a batch
// can be sifted without branches while its trie nodes are fetched side by side.
// It is large, and so is reused.
type walker struct {
	spelledBoard
	finds
	budget budget

	trails      []trail // a stack
	steps       [maxSteps + 3]step
	arrivals    [maxSteps]arrival
	hits        [maxSteps]uint16
	nextLetters []trie.Node // that a blank leads to
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

func (w *walker) release() {
	w.query, w.dict, w.listing, w.trie, w.budget = Query{}, nil, Listing{}, nil, budget{}
	walkers.Put(w)
}

// walk adds the words of a trie to the listing, as far as the budget goes.
func (w *walker) walk(words *trie.Trie) {
	w.spell(w.query.Board, w.query.Moves, words)
	w.startTrie(words)
	root := words.Root
	w.trails = append(w.trails[:0], trail{node: root})
	for lot := range slices.Chunk(w.lettered, maxSteps) {
		starts := w.steps[:0]
		for _, at := range lot {
			if root.Has(w.spots[at].first) {
				starts = append(starts, step{0, at})
			}
		}
		w.take(starts)
		w.exploreStarts()
	}
	for _, at := range w.blanks {
		w.takeBlank(step{0, at})
		w.exploreStarts()
	}
}

// exploreStarts follows to their ends the trails of one tile.
func (w *walker) exploreStarts() {
	if w.moves == Lines {
		w.exploreLines()
	} else {
		w.exploreTop(1)
	}
}

// exploreTop follows to their ends the trails from lo to the top of the stack,
// and removes them.
func (w *walker) exploreTop(lo int) {
	for from, hi := lo, len(w.trails); from < hi; from += batch {
		to := min(hi, from+batch)
		steps := w.findSteps(from, to)
		if !w.budget.spend(len(steps) + to - from) {
			break
		}
		w.take(steps)
		w.exploreTop(hi)
		if len(w.blanks) > 0 {
			w.exploreBlanks(from, to)
		}
	}
	w.trails = w.trails[:lo]
}

// take makes steps onto tiles with letters.
func (w *walker) take(steps []step) {
	arrivals := w.arrive(steps)
	if w.isLarge || w.hasLongTiles {
		arrivals = w.finish(arrivals)
	}
	w.settle(arrivals)
}

// settle records the words that arrivals complete, and pushes the trails that
// could go further.
func (w *walker) settle(arrivals []arrival) {
	w.trails = slices.Grow(w.trails, len(arrivals))
	for _, i := range w.push(arrivals) {
		hit := &arrivals[i]
		if letters := int(w.trails[hit.from].letters + w.spots[hit.to].letters); w.isNew(hit.node.Number, letters) {
			w.record(*hit, letters)
		}
	}
}

// finish does what arrive leaves undone on a large board, and for tiles of
// several symbols.
func (w *walker) finish(arrivals []arrival) []arrival {
	kept := arrivals[:0]
	for _, a := range arrivals {
		ok := !w.isLarge || !w.revisits(a.step)
		if to := &w.spots[a.to]; ok && to.restFrom < to.restTo {
			rest := w.symbols[to.restFrom:to.restTo]
			w.budget.spend(len(rest))
			a.node, ok = w.trie.Follow(a.node, rest)
		}
		if ok {
			kept = append(kept, a)
		}
	}
	return kept
}

func (w *walker) revisits(s step) bool {
	from := &w.trails[s.from]
	if shared := from.footprints&w.spots[s.to].footprint != 0; !shared || from.letters < footprintSide {
		return shared
	}
	w.budget.spend(int(from.letters) / 4)
	for earlier := s.from; earlier != 0; earlier = w.trails[earlier].last.from {
		if w.trails[earlier].last.to == s.to {
			return true
		}
	}
	return false
}

// entryWork is charged for each letter of a word found, to spell and sort it.
// A tally pays it too, so that it agrees with a list.
const entryWork = 4

func (w *walker) record(last arrival, letters int) {
	w.budget.spend(entryWork * letters)
	if !w.needsWords() {
		w.count(letters)
		return
	}
	path := make([]Cell, 0, letters)
	for s := last.step; s != (step{}); s = w.trails[s.from].last {
		path = append(path, w.cell(s.to))
	}
	slices.Reverse(path)
	w.add(w.wordAt(last.node.Number, path), path, letters)
}
