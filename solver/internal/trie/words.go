package trie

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
