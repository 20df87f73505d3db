package trie

import "math/bits"

// Word returns the word at a node that is one. Of several that are the same on
// tiles, it is the best known. The first call builds an index.
func (t *Trie) Word(index uint32) string { return t.words.At(int(t.numbers()[index] - 1)) }

func (t *Trie) numberWords() []int32 {
	numbers := make([]int32, len(t.Nodes))
	var symbols []byte
	for table := range t.words.Tables() {
		for row := range table.Len() {
			symbols, _ = t.AppendSymbols(symbols[:0], table.Word(row))
			index, _ := t.Follow(0, symbols)
			if earlier := int(numbers[index]); earlier == 0 || table.Rank(row) < table.Rank(earlier-1-table.First()) {
				numbers[index] = int32(1 + table.First() + row)
			}
		}
	}
	return numbers
}

// AppendNextLetters appends the index of each node that is one letter on from n.
func (t *Trie) AppendNextLetters(indexes []uint32, n Node) []uint32 {
	for next := n.Next; next != 0; next &= next - 1 {
		symbol := byte(bits.TrailingZeros32(next))
		indexes = t.appendBelow(indexes, n.Child(symbol), t.lengths[symbol]-1)
	}
	return indexes
}

// appendBelow appends the nodes that are some symbols below the one at index.
func (t *Trie) appendBelow(indexes []uint32, index uint32, symbols uint8) []uint32 {
	if symbols == 0 {
		return append(indexes, index)
	}
	n := t.Nodes[index]
	for child := range uint32(bits.OnesCount32(n.Next)) {
		indexes = t.appendBelow(indexes, n.link>>1+child, symbols-1)
	}
	return indexes
}
