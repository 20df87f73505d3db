package grid

import "slices"

// counter follows every path of a word, with no pruning but the first. That is
// also the way to find a straight word.
type counter struct {
	*tracer
	total int
	first []Cell
}

// run stops at the first path unless the finder counts.
func (c *counter) run() {
	copy(c.free, c.every)
	c.trail = c.trail[:0]
	for start := range c.startingPlaces().all() {
		if !c.visit(start, 0) {
			return
		}
	}
}

// visit goes on through a tile from a position in the word, and reports whether
// the search should go on.
func (c *counter) visit(at place, position int) bool {
	pieces := c.piecesFrom(position)
	if !c.budget.spend(len(pieces)) {
		return false
	}
	// A place holds one tile, so it fits one piece at most.
	fit := slices.IndexFunc(pieces, func(p piece) bool { return p.places.has(at) })
	if fit < 0 {
		return true
	}
	c.trail = append(c.trail, at)
	c.free.remove(at)
	goesOn := c.leave(at, pieces[fit].to)
	c.free.add(at)
	c.trail = c.trail[:len(c.trail)-1]
	return goesOn
}

func (c *counter) leave(at place, position int) bool {
	if position == len(c.letters) {
		return c.record()
	}
	if c.moves == Lines && len(c.trail) > 1 {
		return c.visit(at+c.trail[1]-c.trail[0], position)
	}
	c.budget.spend(len(c.directions()) / 2)
	for _, offset := range c.directions() {
		if c.free.has(at+offset) && !c.visit(at+offset, position) {
			return false
		}
	}
	return true
}

func (c *counter) record() bool {
	if c.first == nil {
		c.first = c.path(c.trail)
	}
	if c.trail[0] <= c.trail[len(c.trail)-1] || !c.fitsReversed() {
		c.total++
	}
	return c.counts
}

// fitsReversed reports whether the path also spells the word from its other end.
func (c *counter) fitsReversed() bool {
	position := 0
	for _, at := range slices.Backward(c.trail) {
		pieces := c.piecesFrom(position)
		c.budget.spend(len(pieces))
		fit := slices.IndexFunc(pieces, func(p piece) bool { return p.places.has(at) })
		if fit < 0 {
			return false
		}
		position = pieces[fit].to
	}
	return position == len(c.letters)
}
