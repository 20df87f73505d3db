package grid

import (
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/trie"
)

// maxSlots is the number of bits in a set of slots.
const maxSlots = 32

// slots is a small board with a slot for each letter. A tile's first letter has the
// slot of the tile's index. Any more, as in QU, have slots after the last tile's.
type slots struct {
	symbols [maxSlots]byte
	// neighbours has the slots that may follow each. Within a tile, that is the next letter alone.
	neighbours [maxSlots]uint32
	endsTile   [maxSlots]uint8 // 1 or 0
	starts     uint32          // the first slot of each tile
	// byByte has, for each byte of a set of symbols, the slots that hold one of them.
	byByte [trie.Symbols / 8][256]uint32
}

// holding returns the slots that hold one of a set of symbols.
func (s *slots) holding(symbols uint32) uint32 {
	return s.byByte[0][byte(symbols)] | s.byByte[1][byte(symbols>>8)] | s.byByte[2][byte(symbols>>16)] | s.byByte[3][symbols>>24]
}

// fill reports false for straight lines, too many letters, a blank, or a letter of several symbols.
func (s *slots) fill(b Board, m Moves, words *trie.Trie) bool {
	if m == Lines || len(b.tiles) > maxSlots {
		return false
	}
	var bySymbol [trie.Symbols]uint32
	var buffer [maxSlots]byte
	s.starts = 0
	free := len(b.tiles)
	for slot, tile := range b.tiles {
		symbols, isSpelled := words.AppendSymbols(buffer[:0], tile)
		switch {
		case tile == Blank:
			return false
		case tile == Hole || !isSpelled:
			continue
		case len(symbols) != utf8.RuneCountInString(tile) || free+len(symbols)-1 > maxSlots:
			return false
		}
		s.starts |= 1 << slot
		around := tilesAround(b, m, slot)
		for i, symbol := range symbols {
			s.symbols[slot] = symbol
			bySymbol[symbol] |= 1 << slot
			s.neighbours[slot], s.endsTile[slot] = around, 1
			if i+1 < len(symbols) {
				s.neighbours[slot], s.endsTile[slot] = 1<<free, 0
				slot, free = free, free+1
			}
		}
	}
	for symbol, holders := range bySymbol {
		table, bit := &s.byByte[symbol/8], 1<<(symbol%8)
		with := table[bit:][:bit]
		for i, without := range table[:bit] {
			with[i] = without | holders
		}
	}
	return true
}

// tilesAround returns the set of a tile and its neighbours, by index.
func tilesAround(b Board, m Moves, index int) uint32 {
	tile, col := uint64(1)<<index, index%b.cols
	across := tile | tile>>oneIf(col > 0) | tile<<oneIf(col+1 < b.cols)
	upright := tile
	if m == Diagonal {
		upright = across
	}
	return uint32((across | upright<<b.cols | upright>>b.cols) & (1<<len(b.tiles) - 1))
}
