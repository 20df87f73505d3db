package grid

import (
	"slices"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// prune deletes the moves, from a position, that cannot lead to the word's end.
func (t *tracer) prune(position int, moves []move) []move {
	var entries, viable cells
	for _, m := range moves {
		entries.add(m.cell)
	}
	if !t.narrow(position, &entries) {
		return nil
	}
	pieces := t.piecesFrom(position)
	for i := range pieces {
		t.addAll(&viable, &pieces[i].viable)
	}
	return slices.DeleteFunc(moves, func(m move) bool { return !viable.has(m.cell) })
}

// narrow reports whether the rest of the word, from a position and through one of
// entries, may yet be traced, and notes the tiles that could spell each piece.
//
// It solves an easier problem, in which free tiles can be used again: a sweep
// forwards finds where each piece can be reached, and a sweep back where it can
// go on to the end. That rules out a missing pair of neighbours, letters too far
// apart, and the wrong chessboard colour. The tiles left must then hold enough
// of each letter.
func (t *tracer) narrow(position int, entries *cells) bool {
	pieces, gates := t.pieces[t.firstPiece[position]:], t.gates
	t.work += (len(pieces) + len(t.kinds) + len(gates) - position) * (t.rows + 4) / 2

	clear(gates[position:])
	gates[position] = *entries
	for i := range pieces {
		p := &pieces[i]
		t.intersect(&p.viable, &p.places, &t.free)
		if t.intersect(&p.viable, &p.viable, &gates[p.from]) {
			t.addNeighbours(&gates[p.to], &p.viable)
		}
	}

	clear(gates[position:])
	gates[len(t.letters)] = t.every
	for i := range t.kinds {
		t.kinds[i].viable = cells{}
	}
	reachesEnd := false
	for i := len(pieces) - 1; i >= 0; i-- {
		if p := &pieces[i]; t.intersect(&p.viable, &p.viable, &gates[p.to]) {
			t.addNeighbours(&gates[p.from], &p.viable)
			t.addAll(&t.kinds[p.kind].viable, &p.viable)
			reachesEnd = reachesEnd || p.from == position
		}
	}
	return reachesEnd && t.hasEnoughLetters(position)
}

func (t *tracer) hasEnoughLetters(position int) bool {
	var supply [wordlist.MaxLetters]int
	for i := range t.kinds {
		tiles := t.count(&t.kinds[i].viable)
		for _, letter := range t.kinds[i].letters {
			supply[letter] += tiles
		}
	}
	for _, letter := range t.letters[position:] {
		if supply[letter]--; supply[letter] < 0 {
			return false
		}
	}
	return true
}

// keepNarrowed makes lasting what narrow found for the whole word.
func (t *tracer) keepNarrowed() {
	for i := range t.pieces {
		t.pieces[i].places = t.pieces[i].viable
	}
}
