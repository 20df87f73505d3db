package grid

import (
	"github.com/wordbot/wordbot/solver/internal/dictionary"
)

// finds builds a listing, with each word once.
type finds struct {
	board   Board
	dict    *dictionary.Dictionary
	listing Listing
	// seen has a bit for each trie node in seenList.
	seen     []uint64
	seenList []uint32
}

// forget makes ready for another trie.
func (f *finds) forget(nodes int) {
	for _, node := range f.seenList {
		f.seen[node/64] = 0
	}
	f.seenList = f.seenList[:0]
	if size := nodes/64 + 1; len(f.seen) < size {
		f.seen = make([]uint64, size)
	}
}

// isNew reports whether the word at a trie node scores and was not seen before.
// After that it has been.
func (f *finds) isNew(node uint32, letters int) bool {
	if letters < minLetters || f.seen[node/64]>>(node%64)&1 != 0 {
		return false
	}
	f.seen[node/64] |= 1 << (node % 64)
	f.seenList = append(f.seenList, node)
	return true
}

// needsWords reports whether a word must be added, and not just counted.
func (f *finds) needsWords() bool { return f.listing.Words != nil || f.dict.HasDenied() }

func (f *finds) count(letters int) {
	f.listing.Count++
	f.listing.Score += pointsFor(letters)
}

func (f *finds) add(word string, path []Cell, letters int) {
	if f.dict.IsDenied(word) {
		return
	}
	f.count(letters)
	if f.listing.Words != nil {
		f.listing.Words = append(f.listing.Words, Entry{word, pointsFor(letters), path})
	}
}
