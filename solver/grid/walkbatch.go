package grid

import "math/bits"

// These are the walker's inner loops. Each sifts a whole batch without branches.

// findSteps returns the steps to neighbours whose first symbol may come next.
func (w *walker) findSteps(lo, hi int) []step {
	count, trails := uint(0), w.trails[lo:hi]
	for i := range trails {
		from, at := uint32(lo+i), trails[i].last.to
		ways := w.spots[at].ways(trails[i].node.Next)
		next := count
		count += uint(ways >> 7 * eachByte >> 56) // adds up the bytes
		// Nearly always three will do, and any too many are overwritten.
		for ; ; next += 3 {
			out := (*[3]step)(w.steps[next%maxSteps:])
			out[0], ways = step{from, at + w.offsetOf(ways)}, ways&(ways-1)
			out[1], ways = step{from, at + w.offsetOf(ways)}, ways&(ways-1)
			out[2], ways = step{from, at + w.offsetOf(ways)}, ways&(ways-1)
			if ways == 0 {
				break
			}
		}
	}
	return w.steps[:count]
}

func (w *walker) offsetOf(ways uint64) place {
	return w.offsets[uint(bits.TrailingZeros64(ways|1<<63))/8%8]
}

// arrive drops the steps onto a used tile, on a small board, and follows the first symbol of the rest.
func (w *walker) arrive(steps []step) []arrival {
	trails, spots, count, keepAll := w.trails, w.spots, uint(0), oneIf(w.isLarge)
	for _, s := range steps {
		w.arrivals[count%maxSteps].step = s
		count += keepAll | oneIf(trails[s.from].footprints&spots[s.to].footprint == 0)
	}
	nodes, arrivals := w.trie.Nodes, w.arrivals[:count]
	for i := range arrivals {
		a := &arrivals[i]
		a.node = nodes.Child(trails[a.from].node, spots[a.to].first)
	}
	return arrivals
}

// push stacks the trails that could go on, and returns the indexes of the arrivals
// at a word that is long enough.
func (w *walker) push(arrivals []arrival) []uint16 {
	trails, top, hits := w.trails[:cap(w.trails)], uint(len(w.trails)), uint(0)
	for i := range arrivals {
		a := &arrivals[i]
		from, to, next := &trails[a.from], &w.spots[a.to], &trails[top]
		next.footprints = from.footprints | to.footprint
		next.letters = from.letters + to.letters
		node := a.node
		next.node, next.last = node, a.step
		top += oneIf(node.Next&to.around != 0)
		w.hits[hits%maxSteps] = uint16(i)
		hits += oneIf(node.IsWord()) & oneIf(int(next.letters) >= w.query.MinLetters)
	}
	w.trails = trails[:top]
	return w.hits[:hits]
}

// oneIf compiles to no branch.
func oneIf(condition bool) uint {
	if condition {
		return 1
	}
	return 0
}
