// Package trie is a prefix tree with nodes of eight bytes, for any alphabet.
// Its edges are not letters but symbols, of which there are few enough for a
// node to name its children in a bit mask.
package trie

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Trie is immutable.
type Trie struct {
	*code
	// Nodes has the root first. The children of a node are adjacent, in the
	// order of their symbols.
	Nodes []Node

	words *wordlist.List
	// numbers has, for each node that is a word, 1 + its number in words.
	numbers func() []int32
}

// Node stands for a prefix.
type Node struct {
	// Next has a bit for each symbol that can follow.
	Next uint32
	// link is the index of the first child, doubled, plus 1 for a whole word.
	link uint32
}

// IsWord reports whether the prefix is a whole word.
func (n Node) IsWord() bool { return n.link&1 != 0 }

// Has reports whether symbol can follow.
func (n Node) Has(symbol byte) bool { return n.Next>>(symbol%Symbols)&1 != 0 }

// Child returns the index of the node for a symbol that n has.
func (n Node) Child(symbol byte) uint32 {
	return n.link>>1 + uint32(bits.OnesCount32(n.Next&(1<<(symbol%Symbols)-1)))
}

// Follow returns the index of the node that symbols lead to from the one at index.
func (t *Trie) Follow(index uint32, symbols []byte) (uint32, bool) {
	for _, symbol := range symbols {
		node := t.Nodes[index]
		if !node.Has(symbol) {
			return 0, false
		}
		index = node.Child(symbol)
	}
	return index, true
}

// endOfWord follows each word in a builder's text.
const endOfWord = Symbols

// Build returns the trie of a list, as the tiles of an alphabet spell it.
func Build(words *wordlist.List, tiles alphabet.Alphabet) *Trie {
	c := newCode(words, tiles)
	b := builder{nodes: make([]Node, 0, 1+3*words.Len())}
	cursors := make([]uint32, 0, words.Len())
	for word := range words.All() {
		cursors = append(cursors, uint32(len(b.text)))
		b.text, _ = c.AppendSymbols(b.text, word)
		b.text = append(b.text, endOfWord)
	}
	b.grow(cursors)
	t := &Trie{code: c, Nodes: slices.Clone(b.nodes), words: words}
	t.numbers = sync.OnceValue(t.numberWords)
	return t
}

type builder struct {
	text  []byte // every word, as symbols
	nodes []Node
}

// grow makes the nodes a depth at a time, by a radix sort. That keeps the short
// prefixes, which every search visits, together in memory.
func (b *builder) grow(cursors []uint32) {
	// Each node of this depth has a run of cursors, which point into the words
	// with its prefix, just after it.
	runs, nextRuns, sorted := []uint32{uint32(len(cursors))}, []uint32(nil), make([]uint32, len(cursors))
	for len(runs) > 0 {
		firstChild, rest, filled := len(b.nodes)+len(runs), cursors, uint32(0)
		for _, size := range runs {
			var present uint64
			var at [endOfWord + 1]uint32
			for _, cursor := range rest[:size] {
				present |= 1 << b.text[cursor]
				at[b.text[cursor]]++
			}
			node := Node{Next: uint32(present), link: uint32(firstChild+len(nextRuns))<<1 | uint32(present>>endOfWord)}
			b.nodes = append(b.nodes, node)
			for next := node.Next; next != 0; next &= next - 1 {
				symbol := bits.TrailingZeros32(next)
				nextRuns = append(nextRuns, at[symbol])
				at[symbol], filled = filled, filled+at[symbol]
			}
			for _, cursor := range rest[:size] {
				if symbol := b.text[cursor]; symbol != endOfWord {
					sorted[at[symbol]] = cursor + 1
					at[symbol]++
				}
			}
			rest = rest[size:]
		}
		runs, nextRuns, cursors, sorted = nextRuns, runs[:0], sorted, cursors
	}
}
