package wordlist

import (
	"sort"
	"strings"
)

// Table holds the words of one length, sorted, as records of one size. Words
// with fewer bytes are padded with tabs, which sort before every letter.
type Table struct {
	records string
	// A record has stride bytes. Its word takes the first width, and its rank is the digit at rankAt.
	stride, width, rankAt int

	size    int
	letters int
	first   int // the number, in its list, of the first word
}

// Len returns the number of words.
func (t *Table) Len() int { return t.size }

// Letters returns the length of each word.
func (t *Table) Letters() int { return t.letters }

// First returns the number that the table's first word has in its list.
func (t *Table) First() int { return t.first }

// Word returns the word in row i.
func (t *Table) Word(i int) string {
	word := t.padded(i)
	for word[len(word)-1] == '\t' {
		word = word[:len(word)-1]
	}
	return word
}

// Rank returns the rank of the word in row i.
func (t *Table) Rank(i int) Rank { return Rank(t.records[i*t.stride+t.rankAt] - '0') }

func (t *Table) padded(i int) string { return t.records[i*t.stride : i*t.stride+t.width] }

// Span returns the rows, from lo up to hi, of the words that start with prefix.
func (t *Table) Span(prefix string) (lo, hi int) {
	lo = t.seek(prefix, 0, t.size)
	return lo, t.skip(prefix, lo, t.size)
}

// seek returns the first row from lo up to hi that does not sort before word.
func (t *Table) seek(word string, lo, hi int) int {
	for lo < hi {
		if mid := int(uint(lo+hi) / 2); t.padded(mid) < word {
			lo = mid + 1
		} else {
			hi = mid
		}
	}
	return lo
}

// skip returns the first row from lo up to hi that does not start with prefix.
func (t *Table) skip(prefix string, lo, hi int) int {
	return lo + sort.Search(hi-lo, func(i int) bool { return !strings.HasPrefix(t.padded(lo+i), prefix) })
}

func (t *Table) find(word string, lo, hi int) (row int, found bool) {
	row = t.seek(word, lo, hi)
	return row, row < hi && t.Word(row) == word
}
