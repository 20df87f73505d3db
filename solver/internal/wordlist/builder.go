package wordlist

import (
	"strings"
	"unicode/utf8"
)

// Builder makes a [List] of words that come already sorted, with no string for each.
type Builder struct {
	byLength [MaxLetters + 1]struct {
		lines        strings.Builder // each word, a tab, and its rank
		count, width int
	}
}

// Add takes a folded word of 1 to [MaxLetters] that sorts after those before it.
func (b *Builder) Add(word []byte, rank Rank) {
	group := &b.byLength[utf8.RuneCount(word)]
	group.lines.Grow(len(word) + 2) // Grow doubles, and so leaves less garbage than Write alone.
	group.lines.Write(word)
	group.lines.WriteByte('\t')
	group.lines.WriteByte(byte(rank))
	group.count, group.width = group.count+1, max(group.width, len(word))
}

// List returns the words that were added.
func (b *Builder) List() *List {
	list := new(List)
	for letters := range b.byLength {
		group := &b.byLength[letters]
		list.pack(letters, group.count, group.width, func(yield func(string, Rank) bool) {
			for rest := group.lines.String(); rest != ""; {
				end := strings.IndexByte(rest, '\t')
				if !yield(rest[:end], Rank(rest[end+1])) {
					return
				}
				rest = rest[end+2:]
			}
		})
	}
	return list
}
