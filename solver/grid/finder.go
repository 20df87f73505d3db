package grid

import (
	"context"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// finder traces words on one board, one at a time.
type finder struct {
	spreader
	board    Board
	alphabet alphabet.Alphabet
	counts   bool // the places of each word

	every   cells            // but the holes
	byTile  map[string]cells // the places of each different tile
	longest int              // tile, in bytes
	room    cells            // for the sets of the word in hand
}

func newFinder(b Board, m Moves, letters alphabet.Alphabet) *finder {
	f := &finder{spreader: newSpreader(layoutOf(b, m)), board: b, alphabet: letters, byTile: map[string]cells{}}
	f.every = make(cells, f.size)
	for i, tile := range b.tiles {
		if tile == Hole {
			continue
		}
		tile = letters.OnTiles(tile)
		if f.byTile[tile] == nil {
			f.byTile[tile] = make(cells, f.size)
		}
		at := f.place(i/b.cols, i%b.cols)
		f.byTile[tile].add(at)
		f.every.add(at)
		f.longest = max(f.longest, len(tile))
	}
	return f
}

// findSpelling is [finder.find] for a word whose every letter is one on the board.
func (f *finder) findSpelling(ctx context.Context, word string, allowed int) (result Counted, spent int) {
	result.Word = word
	t := newTracer(f, f.alphabet.OnTiles(word))
	// Ruling a word out is never cut short.
	possible := t.narrow(0, f.every)
	spent = t.takeWork()
	if !possible {
		return result, spent
	}
	t.keepNarrowed()

	// within runs a search with a share of what is left.
	within := func(quarters int, search func()) {
		share := max(allowed-spent, 0) * quarters / 4
		t.budget = newBudget(ctx, share)
		search()
		result.GaveUp = t.budget.isSpent()
		spent += share - t.budget.left()
	}
	if f.moves != Lines {
		if t.hasRarerEnd() {
			t.turnRound()
		}
		within(3, func() { result.Path = t.trace() })
		// The other end is now and then far easier, so it gets a try too.
		if result.GaveUp {
			t.turnRound()
			within(4, func() { result.Path = t.trace() })
		}
	}
	if f.moves == Lines || f.counts && result.Path != nil {
		c := counter{tracer: t}
		within(4, c.run)
		if result.Path == nil {
			result.Path = c.first
		}
		result.Count = c.total
	}
	result.Found = result.Path != nil
	if result.Found {
		result.Count = max(result.Count, 1)
	}
	return result, spent
}
