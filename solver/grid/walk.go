package grid

import (
	"context"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/trie"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// A place numbers a cell as its bit in a set of [cells].
type place uint

const (
	rowPlaces = maxSide + 2
	allPlaces = rowPlaces * rowPlaces
)

func placeOf(c Cell) place { return place((c.Row+1)*rowPlaces + c.Col + 1) }
func (p place) cell() Cell { return Cell{int(p/rowPlaces) - 1, int(p%rowPlaces) - 1} }

// spot is a tile, spelled in the symbols of a trie.
type spot struct {
	// around has a bit for the first symbol of each neighbour.
	around  uint32
	first   byte
	letters uint8
	rest    []byte
}

// walker searches a board and a trie together, depth first. It is large, and so
// is reused.
type walker struct {
	board   Board
	moves   Moves
	dict    *dictionary.Dictionary
	budget  budget
	listing Listing

	trie    *trie.Trie
	spots   [allPlaces]spot
	symbols []byte
	free    cells
	path    [wordlist.MaxLetters]place
	// found has a bit for each trie node in foundList.
	found     []uint64
	foundList []uint32
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

func (w *walker) release() {
	w.board, w.dict, w.budget, w.listing, w.trie = Board{}, nil, budget{}, Listing{}, nil
	walkers.Put(w)
}

// walk adds the words of a trie to the listing, as far as the budget goes.
func (w *walker) walk(words *trie.Trie) {
	w.prepare(words)
	starts := w.free
	for start := range starts.all() {
		if w.moves == Lines {
			for _, direction := range w.moves.directions() {
				w.followLine(start, direction)
			}
		} else if at := placeOf(start); words.Nodes[0].Has(w.spots[at].first) {
			w.begin(at)
		}
	}
}

func (w *walker) prepare(words *trie.Trie) {
	for _, index := range w.foundList {
		w.found[index/64] = 0
	}
	if size := len(words.Nodes)/64 + 1; len(w.found) < size {
		w.found = make([]uint64, size)
	}
	w.trie, w.foundList, w.symbols, w.free = words, w.foundList[:0], w.symbols[:0], cells{}

	for i, tile := range w.board.tiles {
		before, cell := len(w.symbols), w.board.cell(i)
		var usable bool
		if w.symbols, usable = words.AppendSymbols(w.symbols, tile); usable {
			w.spots[placeOf(cell)] = spot{first: w.symbols[before], rest: w.symbols[before+1:], letters: uint8(utf8.RuneCountInString(tile))}
			w.free.add(cell)
		}
	}
	directions := w.moves.directions()
	for cell := range w.free.all() {
		symbol := uint32(1) << w.spots[placeOf(cell)].first
		for _, direction := range directions {
			w.spots[placeOf(cell.plus(direction))].around |= symbol
		}
	}
}

// descend returns the trie node that the tile at a place leads to.
func (w *walker) descend(index uint32, at place) (uint32, bool) {
	node, s := w.trie.Nodes[index], &w.spots[at]
	if !node.Has(s.first) {
		return 0, false
	}
	return w.trie.Follow(node.Child(s.first), s.rest)
}

func (w *walker) begin(at place) {
	if index, ok := w.descend(0, at); ok {
		w.path[0] = at
		letters := int(w.spots[at].letters)
		if w.trie.Nodes[index].IsWord() {
			w.record(index, 1, letters)
		}
		w.extend(at, w.trie.Nodes[index], 1, letters)
	}
}

// The neighbours of a cell are bits of the three by three window round it.
const (
	sidesWindow = 0b010_101_010
	wholeWindow = 0b111_101_111
)

// extend tries each way on from a path that has some tiles and letters, ends at
// a place and spells node.
func (w *walker) extend(at place, node trie.Node, tiles, letters int) {
	row, col := at/rowPlaces%rowPlaces, at%rowPlaces
	window := w.free[(row-1)%rowPlaces]>>(col-1)&7 | w.free[row]>>(col-1)&7<<3 | w.free[(row+1)%rowPlaces]>>(col-1)&7<<6
	window &= wholeWindow
	if w.moves == Sides {
		window &= sidesWindow
	}
	w.free[row] &^= 1 << col
	for ; window != 0; window &= window - 1 {
		bit := place(bits.TrailingZeros32(window))
		next := (at - rowPlaces - 1 + bit/3*rowPlaces + bit%3) % allPlaces
		s := &w.spots[next]
		if !node.Has(s.first) {
			continue
		}
		if !w.budget.spend(1 + len(s.rest)) {
			break
		}
		index, ok := w.trie.Follow(node.Child(s.first), s.rest)
		if !ok {
			continue
		}
		child := w.trie.Nodes[index]
		w.path[tiles%len(w.path)] = next
		if child.IsWord() {
			w.record(index, tiles+1, letters+int(s.letters))
		}
		if child.Next&s.around != 0 {
			w.extend(next, child, tiles+1, letters+int(s.letters))
		}
	}
	w.free[row] |= 1 << col
}

func (w *walker) followLine(at, direction Cell) {
	index, letters := uint32(0), 0
	for tiles := 0; w.free.has(at); at, tiles = at.plus(direction), tiles+1 {
		var ok bool
		if index, ok = w.descend(index, placeOf(at)); !ok {
			return
		}
		w.path[tiles] = placeOf(at)
		if letters += int(w.spots[placeOf(at)].letters); w.trie.Nodes[index].IsWord() {
			w.record(index, tiles+1, letters)
		}
	}
}

// entryWork is charged for each letter of a word found, to spell and sort it.
// A tally pays it too, so that it agrees with a list.
const entryWork = 10

// record counts the word at a trie node, which the path spells, unless it was
// found before.
func (w *walker) record(index uint32, tiles, letters int) {
	if letters < minLetters || w.isFound(index) {
		return
	}
	w.found[index/64] |= 1 << (index % 64)
	w.foundList = append(w.foundList, index)
	w.budget.spend(entryWork * letters)
	if w.listing.Words != nil || w.dict.HasDenied() {
		word := w.spell(tiles)
		if w.dict.IsDenied(word) {
			return
		}
		if w.listing.Words != nil {
			w.listing.Words = append(w.listing.Words, Entry{word, pointsFor(letters), w.cells(tiles)})
		}
	}
	w.listing.Count++
	w.listing.Score += pointsFor(letters)
}

func (w *walker) isFound(index uint32) bool { return w.found[index/64]>>(index%64)&1 != 0 }

func (w *walker) spell(tiles int) string {
	var word strings.Builder
	word.Grow(tiles + 1)
	for _, at := range w.path[:tiles] {
		word.WriteString(w.board.tile(at.cell()))
	}
	return word.String()
}

func (w *walker) cells(tiles int) []Cell {
	path := make([]Cell, tiles)
	for i := range path {
		path[i] = w.path[i].cell()
	}
	return path
}

// traceRest takes over where a walk drowned in the ways to spell a few prefixes,
// as on a board of one letter. It traces each word not yet found, with all the
// pruning that allows, and reports whether it settled them all.
func (w *walker) traceRest(ctx context.Context, words *wordlist.List, work int) (settled bool) {
	f, own, settled := newFinder(w.board, w.moves), newBudget(ctx, work), true
	var symbols []byte
	for word := range words.All() {
		symbols, _ = w.trie.AppendSymbols(symbols[:0], word)
		if !own.spend(len(symbols)) {
			return false
		}
		index, _ := w.trie.Follow(0, symbols)
		letters := utf8.RuneCountInString(word)
		if letters < minLetters || w.isFound(index) || w.dict.IsDenied(word) {
			continue
		}
		trace, spent := f.find(ctx, word, own.left()/8)
		own.spend(spent)
		settled = settled && !trace.GaveUp
		if trace.Found {
			for i, cell := range slices.All(trace.Path) {
				w.path[i] = placeOf(cell)
			}
			w.record(index, len(trace.Path), letters)
		}
	}
	return settled
}
