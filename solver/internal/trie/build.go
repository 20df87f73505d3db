package trie

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// endOfWord follows each word in a builder's text.
const endOfWord = Symbols

// Build returns the trie of a list, as the tiles of an alphabet spell it.
func Build(words *wordlist.List, tiles alphabet.Alphabet) *Trie {
	c, size := newCode(words, tiles), 0
	for table := range words.Tables() {
		size += table.Len() * (table.Letters() + 1)
	}
	b := builder{
		text:   make([]byte, 0, size),
		nodes:  make([]Node, 0, words.Len()),
		stored: make([]uint32, 1<<bits.Len(uint(words.Len()))),
	}
	cursors := make([]uint32, 0, words.Len())
	for word := range words.All() {
		cursors = append(cursors, uint32(len(b.text)))
		b.text, _ = c.AppendSymbols(b.text, word)
		b.text = append(b.text, endOfWord)
	}
	root, count := b.node(cursors, make([]uint32, len(cursors)))
	nodes := byDepth(root, b.nodes)
	t := &Trie{code: c, Nodes: nodes, Root: nodes[0], Len: int(count), words: words}
	t.inList = sync.OnceValue(t.indexWords)
	return t
}

type builder struct {
	text  []byte // every word, as symbols
	nodes []Node
	// pending is a stack of the children whose parents are unfinished.
	pending []Node
	// stored has, by hash, where some children lie in nodes. A collision costs only a second copy.
	stored []uint32
}

// node returns the node of a prefix, and the number of words that start with it.
// The cursors point into those words, just after the prefix, and are overwritten.
func (b *builder) node(cursors, spare []uint32) (n Node, words uint32) {
	if len(cursors) == 1 {
		return b.chain(cursors[0]), 1
	}
	var present uint64
	var ends [endOfWord + 1]uint32
	for _, cursor := range cursors {
		present |= 1 << b.text[cursor]
		ends[b.text[cursor]]++
	}
	for rest, total := present, uint32(0); rest != 0; rest &= rest - 1 {
		symbol := bits.TrailingZeros64(rest)
		ends[symbol], total = total, total+ends[symbol]
	}
	for _, cursor := range cursors {
		spare[ends[b.text[cursor]]] = cursor + 1
		ends[b.text[cursor]]++
	}

	first, start := len(b.pending), uint32(0)
	for next := uint32(present); next != 0; next &= next - 1 {
		end := ends[bits.TrailingZeros32(next)]
		child, below := b.node(spare[start:end], cursors[start:end])
		child.Number += words
		b.pending, words, start = append(b.pending, child), words+below, end
	}
	isWord := uint32(present >> endOfWord)
	n = Node{Next: uint32(present), link: b.store(b.pending[first:])<<1 | isWord, Number: isWord}
	b.pending = b.pending[:first]
	return n, words + isWord
}

// chain returns the node of a prefix that only one word has.
func (b *builder) chain(cursor uint32) Node {
	if b.text[cursor] == endOfWord {
		return Node{link: 1, Number: 1}
	}
	return Node{Next: 1 << b.text[cursor], link: b.store([]Node{b.chain(cursor + 1)}) << 1}
}

// store returns the index of some children in nodes, and adds them only if it finds no equal ones.
func (b *builder) store(children []Node) uint32 {
	const golden = 0x9e3779b97f4a7c15
	var hash uint64
	for _, child := range children {
		hash = (hash>>32 ^ hash ^ uint64(child.Next)<<32 ^ uint64(child.link)) * golden
	}
	slot := &b.stored[hash>>(64-bits.Len(uint(len(b.stored)-1)))]
	if earlier := b.nodes[*slot:]; len(earlier) < len(children) || !slices.Equal(earlier[:len(children)], children) {
		*slot = uint32(len(b.nodes))
		b.nodes = append(b.nodes, children...)
	}
	return *slot
}

// byDepth returns root and the nodes below it, nearest first. That keeps the short
// prefixes, which every search visits, together in memory.
func byDepth(root Node, nodes []Node) []Node {
	// A few runs of children overlap in nodes, and are copied twice.
	sorted := append(make([]Node, 0, 1+len(nodes)+len(nodes)/64), root)
	moved := make([]struct{ to, children uint32 }, 1+len(nodes))
	for i := 0; i < len(sorted); i++ {
		from, children := sorted[i].link>>1, uint32(bits.OnesCount32(sorted[i].Next))
		if moved[from].children < children {
			moved[from].to, moved[from].children = uint32(len(sorted)), children
			sorted = append(sorted, nodes[from:from+children]...)
		}
		sorted[i].link = moved[from].to<<1 | sorted[i].link&1
	}
	return sorted
}
