package grid

// lineWork is the cost of a step that is not made in a batch.
const lineWork = 3

// exploreLines follows each trail of one tile in the eight directions, and
// removes it.
func (w *walker) exploreLines() {
	for start, top := 1, len(w.trails); start < top; start++ {
		for direction := range w.offsets {
			w.followLine(start, direction)
		}
	}
	w.trails = w.trails[:1]
}

func (w *walker) followLine(from, direction int) {
	if !w.budget.spend(lineWork) {
		return
	}
	at, top := w.trails[from].last.to, len(w.trails)
	switch here, next := &w.spots[at], (step{uint32(from), at + w.offsets[direction]}); {
	case here.blankWays>>direction&1 != 0:
		w.takeBlank(next)
	case here.ways(w.trails[from].node.Next)>>(8*direction)&0x80 != 0:
		w.take([]step{next})
	}
	for further, hi := top, len(w.trails); further < hi; further++ {
		w.followLine(further, direction)
	}
	w.trails = w.trails[:top]
}
