package grid

import (
	"cmp"
	"slices"
)

// trace returns a path for the word, or nil.
func (t *tracer) trace() []Cell {
	// On a large board the starts come in lots, so that an easy word stays cheap.
	for lot := range t.startingPlaces().lots(commandTiles) {
		t.work += startWork * len(lot)
		if t.tryEach(0, lot) {
			if t.backwards {
				slices.Reverse(t.trail)
			}
			return t.path(t.trail)
		}
		if t.budget.isSpent() {
			break
		}
	}
	return nil
}

// hasRarerEnd reports whether fewer tiles can end the word than begin it. If as
// many can, the letters further in decide.
func (t *tracer) hasRarerEnd() bool {
	fromStart, fromEnd := make([]int, len(t.letters)), make([]int, len(t.letters))
	for i := range t.pieces {
		p := &t.pieces[i]
		fromStart[p.from] += p.places.count()
		fromEnd[len(t.letters)-p.to] += p.places.count()
	}
	return slices.Compare(fromEnd, fromStart) < 0
}

// turnRound makes the search run from the other end.
func (t *tracer) turnRound() {
	t.backwards = !t.backwards
	slices.Reverse(t.letters)
	slices.Reverse(t.pieces)
	for i := range t.pieces {
		p := &t.pieces[i]
		p.from, p.to = len(t.letters)-p.to, len(t.letters)-p.from
	}
	slices.SortFunc(t.pieces, func(a, b piece) int { return cmp.Compare(a.from, b.from) })
	t.indexPieces()
}

// move is a tile that can spell the word up to a position.
type move struct {
	at    place
	to    int
	exits int // its free neighbours
}

// tryEach reports whether the word can be finished, from a position, through one
// of the candidates. If so the path is complete, and otherwise as it was.
func (t *tracer) tryEach(position int, candidates []place) bool {
	var room [8]move
	moves := t.appendMoves(room[:0], position, candidates)
	// Taking the most hemmed-in tile first leaves no pockets behind, which
	// finds long words at once.
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.exits, b.exits) })
	before := t.budget.left()
	for i := 0; i < len(moves); i++ {
		if t.try(moves[i]) {
			return true
		}
		if t.budget.isSpent() {
			break
		}
		// Pruning costs many steps, so it waits until the first try has failed,
		// and on a large board until that was costly.
		if i == 0 && len(moves) > 1 && position > 0 && before-t.budget.left() >= t.size {
			moves = moves[:1+len(t.prune(position, moves[1:]))]
		}
	}
	return false
}

func (t *tracer) appendMoves(moves []move, position int, candidates []place) []move {
	pieces := t.piecesFrom(position)
	t.work += len(pieces)
	for _, at := range candidates {
		for i := range pieces {
			if !pieces[i].places.has(at) {
				continue
			}
			m := move{at: at, to: pieces[i].to}
			for _, offset := range t.directions() {
				if t.free.has(at + offset) {
					m.exits++
				}
			}
			moves = append(moves, m)
		}
	}
	return moves
}

func (t *tracer) try(m move) bool {
	if !t.budget.spend(stepWork + t.takeWork()) {
		return false
	}
	t.trail = append(t.trail, m.at)
	if m.to == len(t.letters) {
		return true
	}
	t.free.remove(m.at)
	var room [8]place
	neighbours := room[:0]
	for _, offset := range t.directions() {
		if t.free.has(m.at + offset) {
			neighbours = append(neighbours, m.at+offset)
		}
	}
	if t.tryEach(m.to, neighbours) {
		return true
	}
	t.free.add(m.at)
	t.trail = t.trail[:len(t.trail)-1]
	return false
}
