package grid

import (
	"slices"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// prune deletes the moves, from a position, that cannot lead to the word's end.
func (t *tracer) prune(position int, moves []move) []move {
	clear(t.entries)
	for _, m := range moves {
		t.entries.add(m.at)
	}
	if !t.narrow(position, t.entries) {
		return nil
	}
	return slices.DeleteFunc(moves, func(m move) bool {
		return !slices.ContainsFunc(t.piecesFrom(position), func(p piece) bool { return p.viable.has(m.at) })
	})
}

// narrow reports whether the rest of the word, from a position and through one of
// entries, may yet be traced, and notes the tiles that could spell each piece.
//
// It solves an easier problem, in which free tiles can be used again: a sweep
// forwards finds where each piece can be reached, and a sweep back where it can
// go on to the end. That rules out a missing pair of neighbours, letters too far
// apart, and the wrong chessboard colour. The tiles left must then hold enough
// of each letter.
func (t *tracer) narrow(position int, entries cells) bool {
	pieces := t.pieces[t.firstPiece[position]:]
	t.work += (2*len(pieces) + len(t.kinds) + len(t.letters) - position) * (t.size + 4) / 2

	clear(t.gates[position*t.size:])
	copy(t.gate(position), entries)
	for i := range pieces {
		p := &pieces[i]
		p.viable.intersect(p.places, t.free)
		if p.viable.intersect(p.viable, t.gate(p.from)) {
			t.addNeighbours(t.gate(p.to), p.viable)
		}
	}

	clear(t.gates[position*t.size:])
	copy(t.gate(len(t.letters)), t.every)
	for i := range t.kinds {
		clear(t.kinds[i].viable)
	}
	reachesEnd := false
	for i := len(pieces) - 1; i >= 0; i-- {
		if p := &pieces[i]; p.viable.intersect(p.viable, t.gate(p.to)) {
			t.addNeighbours(t.gate(p.from), p.viable)
			t.kinds[p.kind].viable.addAll(p.viable)
			reachesEnd = reachesEnd || p.from == position
		}
	}
	return reachesEnd && t.hasEnoughLetters(position)
}

// gate is the set of places through which a sweep can cross a position.
func (t *tracer) gate(position int) cells { return t.gates[position*t.size:][:t.size] }

func (t *tracer) hasEnoughLetters(position int) bool {
	var supply [wordlist.MaxLetters]int
	blanks := 0
	for _, k := range t.kinds {
		tiles := k.viable.count()
		if k.tile == Blank {
			blanks = tiles
		}
		for _, letter := range k.letters {
			supply[letter] += tiles
		}
	}
	for _, letter := range t.letters[position:] {
		supply[letter]--
		if supply[letter] < 0 {
			blanks--
		}
	}
	return blanks >= 0
}

// keepNarrowed limits the rest of the search to the tiles that narrow left for the whole word.
func (t *tracer) keepNarrowed() {
	for _, p := range t.pieces {
		copy(p.places, p.viable)
	}
}
