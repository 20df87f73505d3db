// Package trie is a prefix tree for any alphabet. Its edges are not letters but
// symbols, of which there are few enough for a node to name its children in a
// bit mask.
//
// Prefixes that go on alike share their children, so a language's endings are
// stored once. A node therefore stands for many prefixes, and a word is known by
// a number that is added up along its path.
package trie

import (
	"math/bits"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// Trie is immutable.
type Trie struct {
	*code
	// Nodes has the children of a node side by side, in the order of their symbols.
	Nodes Nodes
	// Root is the empty prefix.
	Root Node
	// Len is the highest number of a word.
	Len int

	words *wordlist.List
	// inList has, for each word's number here, 1 + its number in words.
	inList func() []int32
}

// Nodes are those of one trie.
type Nodes []Node

// Node stands for a prefix.
type Node struct {
	// Next has a bit for each symbol that can follow.
	Next uint32
	// link is the index of the first child, doubled, plus 1 for a whole word.
	link uint32
	// Number counts the words up to and including the prefix, so each word has its
	// own. A stored node has only what it adds to its parent's number.
	Number uint32
}

// IsWord reports whether the prefix is a whole word.
func (n Node) IsWord() bool { return n.link&1 != 0 }

// Has reports whether symbol can follow.
func (n Node) Has(symbol byte) bool { return n.Next>>(symbol%Symbols)&1 != 0 }

// Child returns the node that follows n by a symbol that it has.
func (nodes Nodes) Child(n Node, symbol byte) Node {
	return nodes.nthChild(n, bits.OnesCount32(n.Next&(1<<(symbol%Symbols)-1)))
}

func (nodes Nodes) nthChild(n Node, i int) Node {
	child := nodes[int(n.link>>1)+i]
	child.Number += n.Number
	return child
}

// Follow returns the node that symbols lead to from n.
func (t *Trie) Follow(n Node, symbols []byte) (Node, bool) {
	for _, symbol := range symbols {
		if !n.Has(symbol) {
			return Node{}, false
		}
		n = t.Nodes.Child(n, symbol)
	}
	return n, true
}

// AppendNextLetters appends each node that is one letter on from n.
func (t *Trie) AppendNextLetters(found []Node, n Node) []Node {
	for next := n.Next; next != 0; next &= next - 1 {
		symbol := byte(bits.TrailingZeros32(next))
		found = t.appendBelow(found, t.Nodes.Child(n, symbol), t.lengths[symbol]-1)
	}
	return found
}

// appendBelow appends the nodes that are some symbols below n.
func (t *Trie) appendBelow(found []Node, n Node, symbols uint8) []Node {
	if symbols == 0 {
		return append(found, n)
	}
	for i := range bits.OnesCount32(n.Next) {
		found = t.appendBelow(found, t.Nodes.nthChild(n, i), symbols-1)
	}
	return found
}

// Word returns the word with a number. Of several that are the same on tiles,
// it is the best known. The first call builds an index.
func (t *Trie) Word(number uint32) string { return t.words.At(int(t.inList()[number] - 1)) }

func (t *Trie) indexWords() []int32 {
	inList := make([]int32, t.Len+1)
	var symbols []byte
	for table := range t.words.Tables() {
		for row := range table.Len() {
			symbols, _ = t.AppendSymbols(symbols[:0], table.Word(row))
			n, _ := t.Follow(t.Root, symbols)
			if earlier := int(inList[n.Number]); earlier == 0 || table.Rank(row) < table.Rank(earlier-1-table.First()) {
				inList[n.Number] = int32(1 + table.First() + row)
			}
		}
	}
	return inList
}
