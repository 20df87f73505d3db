// Package trie is a prefix tree with nodes of eight bytes, for any alphabet.
// Its edges are not letters but symbols, of which there are few enough for a
// node to name its children in a bit mask.
package trie

import (
	"math/bits"
	"slices"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Trie is immutable.
type Trie struct {
	*code
	// Nodes has the root first. The children of a node are adjacent, in the
	// order of their symbols.
	Nodes []Node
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

// Build returns the trie of a list.
func Build(words *wordlist.List) *Trie {
	c := newCode(words)
	b := builder{nodes: make([]Node, 1, 1+3*words.Len())}
	cursors := make([]uint32, 0, words.Len())
	for word := range words.All() {
		cursors = append(cursors, uint32(len(b.text)))
		b.text, _ = c.AppendSymbols(b.text, word)
		b.text = append(b.text, endOfWord)
	}
	b.grow(0, cursors, make([]uint32, len(cursors)))
	return &Trie{code: c, Nodes: slices.Clone(b.nodes)}
}

type builder struct {
	text  []byte // every word, as symbols
	nodes []Node
}

// grow makes the subtree at a node by a radix sort. Each cursor points into a
// word with that node's prefix, just after it; spare is as long as cursors.
func (b *builder) grow(index int, cursors, spare []uint32) {
	var present uint64
	var ends [endOfWord + 1]uint32
	for _, cursor := range cursors {
		present |= 1 << b.text[cursor]
		ends[b.text[cursor]]++
	}
	total := uint32(0)
	for rest := present; rest != 0; rest &= rest - 1 {
		symbol := bits.TrailingZeros64(rest)
		ends[symbol], total = total, total+ends[symbol]
	}
	for _, cursor := range cursors {
		spare[ends[b.text[cursor]]] = cursor + 1
		ends[b.text[cursor]]++
	}

	next, child := uint32(present), len(b.nodes)
	b.nodes[index] = Node{Next: next, link: uint32(child)<<1 | uint32(present>>endOfWord)}
	b.nodes = append(b.nodes, make([]Node, bits.OnesCount32(next))...)
	for start := uint32(0); next != 0; next &= next - 1 {
		end := ends[bits.TrailingZeros32(next)]
		b.grow(child, spare[start:end], cursors[start:end])
		start, child = end, child+1
	}
}
