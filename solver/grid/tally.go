package grid

import (
	"math/bits"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/trie"
)

const (
	// maxLeads is the most steps that a tally takes for words of one length.
	maxLeads = 1 << 13
	// maxTallySteps is so few that a [walker] would not run out of its budget
	// either, so a tally agrees with a list.
	maxTallySteps = 1 << 15
)

// lead is a path that spells the start of some word, and can go on.
type lead struct {
	node trie.Node
	// These are sets of slots: those on the path, and those that it has yet to step to.
	used, ways uint32
}

// landing is a path that has just stepped to a slot.
type landing struct {
	node       trie.Node
	used, slot uint32
}

// tallier counts the words on a small board, a length at a time. It is faster than
// a [walker], since it keeps no paths and a set of tiles fits in one number.
// It is large, and so is reused.
type tallier struct {
	slots
	leads    [maxLeads]lead
	landings [maxLeads]landing
	words    [maxLeads]uint32 // the numbers of those of one length, with repeats
	seen     []uint64         // a bit for each word's number; all clear between uses
}

var talliers = sync.Pool{New: func() any { return new(tallier) }}

// tallySmall reports false for a board that needs a [walker].
func tallySmall(b Board, m Moves, words *trie.Trie, minLetters int) (total Listing, ok bool) {
	t := talliers.Get().(*tallier)
	defer talliers.Put(t)
	if !t.fill(b, m, words) {
		return Listing{}, false
	}
	if size := words.Len/64 + 1; len(t.seen) < size {
		t.seen = make([]uint64, size)
	}
	t.leads[0] = lead{node: words.Root, ways: t.starts & t.holding(words.Root.Next)}
	leads, steps := oneIf(t.leads[0].ways != 0), 0
	for letters := 1; leads > 0; letters++ {
		landings := t.step(words.Nodes, leads)
		steps += len(landings)
		if len(landings) == maxLeads || steps > maxTallySteps {
			return Listing{}, false
		}
		var found []uint32
		leads, found = t.sift(landings)
		if letters >= minLetters {
			count := t.countDistinct(found)
			total.Count, total.Score = total.Count+count, total.Score+count*pointsFor(letters)
		}
	}
	return total, true
}

// step takes every way from some leads, or the first maxLeads. It leaves the nodes
// for sift to look at, so that their cache misses overlap. Neither has a branch,
// since none could be predicted: each result is written, and kept only if it is wanted.
func (t *tallier) step(nodes trie.Nodes, leads uint) []landing {
	var i uint
	for ; i < leads && i < maxLeads; i++ {
		l := t.leads[i]
		slot := uint32(bits.TrailingZeros32(l.ways)) % maxSlots
		// A lead with more ways joins the queue again.
		l.ways &= l.ways - 1
		t.leads[leads%maxLeads] = l
		leads += oneIf(l.ways != 0)
		t.landings[i] = landing{nodes.Child(l.node, t.symbols[slot]), l.used | 1<<slot, slot}
	}
	return t.landings[:min(i, maxLeads)]
}

// sift makes leads of the landings that can go on, and returns the numbers of those that are words.
func (t *tallier) sift(landings []landing) (leads uint, words []uint32) {
	var found uint
	for _, l := range landings {
		ways := t.neighbours[l.slot%maxSlots] &^ l.used & t.holding(l.node.Next)
		t.leads[leads%maxLeads] = lead{l.node, l.used, ways}
		leads += oneIf(ways != 0)
		t.words[found%maxLeads] = l.node.Number
		found += oneIf(l.node.IsWord()) & uint(t.endsTile[l.slot%maxSlots])
	}
	return leads, t.words[:found]
}

func (t *tallier) countDistinct(numbers []uint32) (count int) {
	seen := t.seen
	for _, number := range numbers {
		count += int(^seen[number/64] >> (number % 64) & 1)
		seen[number/64] |= 1 << (number % 64)
	}
	for _, number := range numbers {
		seen[number/64] = 0
	}
	return count
}
