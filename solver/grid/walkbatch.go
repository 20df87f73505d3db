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

// arrive follows each step's first symbol. On a small board it also drops the
// steps onto a used tile.
func (w *walker) arrive(steps []step) []arrival {
	trails, count, keepAll := w.trails, uint(0), oneIf(w.isLarge)
	for _, s := range steps {
		from, to, a := &trails[s.from], &w.spots[s.to], &w.arrivals[count%maxSteps]
		a.step = s
		count += keepAll | oneIf(from.footprints&to.footprint == 0)
		a.node = from.node.Child(to.first)
	}
	return w.arrivals[:count]
}

// push stacks the trails that could go on, and returns the indexes of the arrivals
// at a word.
func (w *walker) push(arrivals []arrival) []uint16 {
	nodes, trails, top, hits := w.trie.Nodes, w.trails[:cap(w.trails)], uint(len(w.trails)), uint(0)
	for i := range arrivals {
		a := &arrivals[i]
		node, next := nodes[a.node], &trails[top]
		next.node = node
		w.hits[hits%maxSteps] = uint16(i)
		hits += oneIf(node.IsWord())
		to := &w.spots[a.to]
		top += oneIf(node.Next&to.around != 0)
		from := &trails[a.from]
		next.footprints = from.footprints | to.footprint
		next.letters = from.letters + to.letters
		next.last = a.step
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
