package grid

import (
	"math/bits"
	"slices"
)

// Blanks are kept out of the walker's batches, so that a board without any pays
// nothing for them.

// exploreBlanks follows the trails from lo up to hi over the blanks next to them.
func (w *walker) exploreBlanks(lo, hi int) {
	top := len(w.trails)
	for from := lo; from < hi && !w.budget.isSpent(); from++ {
		at := w.trails[from].last.to
		for ways := w.spots[at].blankWays; ways != 0; ways &= ways - 1 {
			w.takeBlank(step{uint32(from), at + w.offsets[bits.TrailingZeros8(ways)]})
			if len(w.trails)-top >= batch {
				w.exploreTop(top)
			}
		}
	}
	w.exploreTop(top)
}

// takeBlank makes a step onto a blank once for each letter that may come next.
func (w *walker) takeBlank(s step) {
	if !w.budget.spend(2) || w.revisits(s) {
		return
	}
	w.nextLetters = w.trie.AppendNextLetters(w.nextLetters[:0], w.trails[s.from].node)
	w.budget.spend(len(w.nextLetters))
	for nodes := range slices.Chunk(w.nextLetters, maxSteps) {
		for i, node := range nodes {
			w.arrivals[i] = arrival{s, node}
		}
		w.settle(w.arrivals[:len(nodes)])
	}
}
