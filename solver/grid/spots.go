package grid

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/trie"
)

// footprintSide is the side of the largest board whose cells all have
// footprints of their own. Cells that share one are at least as far apart.
const footprintSide = 8

// spot is a tile, spelled in the symbols of a trie.
type spot struct {
	first   byte
	letters uint8
	// blankWays has a bit for each direction in which a blank lies.
	blankWays uint8
	// around has a bit for the first symbol of each neighbour.
	around uint32
	// beside has the same bits, kept apart by direction: byte d of word w is
	// byte w of the bit for the neighbour in direction d.
	beside    [trie.Symbols / 8]uint64
	footprint uint64 // one bit
	// The symbols after the first are spelledBoard.symbols[restFrom:restTo]. With
	// no slice in it, a spot is one cache line.
	restFrom, restTo int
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
	layout
	spots []spot // by place
	// lettered leaves out the tiles with a letter that no word has.
	lettered, blanks []place
	symbols          []byte
	// On a large board, cells share footprints. A long tile has several symbols.
	isLarge, hasLongTiles bool
}

func (s *spelledBoard) spell(b Board, m Moves, words *trie.Trie) {
	s.layout = layoutOf(b, m)
	s.spots = slices.Grow(s.spots[:0], s.places)[:s.places]
	s.symbols, s.lettered, s.blanks = s.symbols[:0], s.lettered[:0], s.blanks[:0]
	s.isLarge, s.hasLongTiles = max(b.rows, b.cols) > footprintSide, false
	for row := range b.rows {
		for col, tile := range b.tiles[row*b.cols:][:b.cols] {
			if tile != Hole {
				s.addTile(tile, row, col, words)
			}
		}
	}
	for _, at := range s.lettered {
		symbol := s.spots[at].first
		bit, word, bitByDirection := uint32(1)<<symbol, symbol%trie.Symbols/8, uint64(1)<<(symbol%8)
		for _, offset := range s.directions() {
			from := &s.spots[at-offset]
			from.around |= bit
			from.beside[word] |= bitByDirection
			bitByDirection <<= 8
		}
	}
	for _, at := range s.blanks {
		for d, offset := range s.directions() {
			from := &s.spots[at-offset]
			from.around = math.MaxUint32
			from.blankWays |= 1 << d
		}
	}
}

func (s *spelledBoard) addTile(tile string, row, col int, words *trie.Trie) {
	at, before := s.place(row, col), len(s.symbols)
	here := &s.spots[at]
	*here = spot{letters: uint8(utf8.RuneCountInString(tile)), footprint: 1 << (uint(row*footprintSide+col) % 64)}
	var isSpelled bool
	if tile == Blank {
		s.blanks = append(s.blanks, at)
	} else if s.symbols, isSpelled = words.AppendSymbols(s.symbols, tile); isSpelled {
		s.lettered = append(s.lettered, at)
		here.first, here.restFrom, here.restTo = s.symbols[before], before+1, len(s.symbols)
		s.hasLongTiles = s.hasLongTiles || here.restFrom < here.restTo
	}
}
