package grid

import (
	"strings"

	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/trie"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// finds builds a listing, with each word once.
type finds struct {
	query   Query
	trie    *trie.Trie
	dict    *dictionary.Dictionary
	listing Listing
	// seen has a bit for the number of each word in seenList.
	seen     []uint64
	seenList []uint32
}

// startTrie forgets the words that were seen, whose numbers belong to the trie before.
func (f *finds) startTrie(words *trie.Trie) {
	f.trie = words
	for _, number := range f.seenList {
		f.seen[number/64] = 0
	}
	f.seenList = f.seenList[:0]
	if size := words.Len/64 + 1; len(f.seen) < size {
		f.seen = make([]uint64, size)
	}
}

// isNew reports whether the word with a number in the trie is long enough and was not
// seen before. If so, it marks the word as seen.
func (f *finds) isNew(number uint32, letters int) bool {
	if letters < f.query.MinLetters || f.seen[number/64]>>(number%64)&1 != 0 {
		return false
	}
	f.seen[number/64] |= 1 << (number % 64)
	f.seenList = append(f.seenList, number)
	return true
}

// needsWords reports whether a word must be added, and not just counted.
func (f *finds) needsWords() bool {
	return f.listing.Words != nil || f.query.Everyday || f.dict.HasDenied()
}

func (f *finds) count(letters int) {
	f.listing.Count++
	f.listing.Score += pointsFor(letters)
}

func (f *finds) add(word string, path []Cell, letters int) {
	if f.dict.IsDenied(word) || f.query.Everyday && !(*lexicon.Lexicon)(f.dict).IsEveryday(word) {
		return
	}
	f.count(letters)
	if f.listing.Words != nil {
		f.listing.Words = append(f.listing.Words, Entry{Word: word, Points: pointsFor(letters), Path: path})
	}
}

// wordAt reads a word off its tiles where that gives its spelling, which spares
// the trie an index.
func (f *finds) wordAt(number uint32, path []Cell) string {
	var tiles strings.Builder
	tiles.Grow(len(path) + 1)
	for _, cell := range path {
		tile := f.query.Board.tile(cell)
		if tile == Blank || f.trie.Respells() {
			return f.trie.Word(number)
		}
		tiles.WriteString(tile)
	}
	return f.dict.Alphabet().OnTiles(tiles.String())
}
