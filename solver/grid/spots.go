package grid

import (
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/trie"
)

// A place numbers a cell as its bit in a set of [cells].
type place uint32

const (
	rowPlaces = maxSide + 2
	allPlaces = rowPlaces * rowPlaces
)

func placeOf(c Cell) place { return place((c.Row+1)*rowPlaces + c.Col + 1) }
func (p place) cell() Cell { return Cell{int(p/rowPlaces) - 1, int(p%rowPlaces) - 1} }

// footprintSide is the side of the largest board whose cells all have
// footprints of their own. Cells that share one are at least as far apart.
const footprintSide = 8

// spot is a tile, spelled in the symbols of a trie.
type spot struct {
	first   byte
	letters uint8
	// around has a bit for the first symbol of each neighbour.
	around uint32
	// beside has the same bits, kept apart by direction: byte d of word w is
	// byte w of the bit for the neighbour in direction d.
	beside    [trie.Symbols / 8]uint64
	footprint uint64 // one bit
	rest      []byte
}

// eachByte times a byte is eight copies of it.
const eachByte = 0x0101010101010101

// ways returns the directions whose tiles start with one of some symbols, as
// the top bits of eight bytes. It tests all eight at once.
func (s *spot) ways(symbols uint32) uint64 {
	set := uint64(symbols)
	matches := (set&0xff)*eachByte&s.beside[0] | (set>>8&0xff)*eachByte&s.beside[1] |
		(set>>16&0xff)*eachByte&s.beside[2] | (set>>24)*eachByte&s.beside[3]
	return (matches + 0x7f*eachByte) & (0x80 * eachByte)
}

// spelledBoard is a board made ready to be searched with one trie.
type spelledBoard struct {
	spots [allPlaces]spot
	// usable leaves out the tiles with a letter that no word has.
	usable  cells
	offsets [8]place // by direction
	symbols []byte
	// On a large board, cells share footprints. A long tile has several symbols.
	isLarge, hasLongTiles bool
}

func (s *spelledBoard) spell(b Board, m Moves, words *trie.Trie) {
	s.symbols, s.usable = s.symbols[:0], cells{}
	s.isLarge, s.hasLongTiles = max(b.rows, b.cols) > footprintSide, false
	for i, tile := range b.tiles {
		before, cell := len(s.symbols), b.cell(i)
		var ok bool
		if s.symbols, ok = words.AppendSymbols(s.symbols, tile); ok {
			s.usable.add(cell)
			s.hasLongTiles = s.hasLongTiles || len(s.symbols) > before+1
			s.spots[placeOf(cell)] = spot{
				first: s.symbols[before], rest: s.symbols[before+1:], letters: uint8(utf8.RuneCountInString(tile)),
				footprint: 1 << (uint(cell.Row*footprintSide+cell.Col) % 64),
			}
		}
	}
	directions := m.directions()
	for d, direction := range directions {
		s.offsets[d] = place(direction.Row*rowPlaces + direction.Col)
	}
	for cell := range s.usable.all() {
		at := placeOf(cell)
		symbol := s.spots[at].first
		bit, word, bitByDirection := uint32(1)<<symbol, symbol%trie.Symbols/8, uint64(1)<<(symbol%8)
		for _, offset := range s.offsets[:len(directions)] {
			from := &s.spots[(at-offset)%allPlaces]
			from.around |= bit
			from.beside[word] |= bitByDirection
			bitByDirection <<= 8
		}
	}
}
