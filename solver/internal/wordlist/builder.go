package wordlist

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// Builder makes a [List] of words that come already sorted, with no string for each.
type Builder struct {
	byLength [MaxLetters + 1]struct {
		lines        []byte // each word, a tab, and its rank
		count, width int
	}
}

// Add takes a folded word of 1 to [MaxLetters] that sorts after those before it.
func (b *Builder) Add(word []byte, rank Rank) {
	group := &b.byLength[utf8.RuneCount(word)]
	group.lines = append(append(group.lines, word...), '\t', '0'+byte(rank))
	group.count, group.width = group.count+1, max(group.width, len(word))
}

// List returns the words that were added.
func (b *Builder) List() *List {
	list := new(List)
	for letters, group := range b.byLength {
		if group.count == 0 {
			continue
		}
		var records strings.Builder
		records.Grow(group.count * (group.width + trailer))
		for rest := group.lines; len(rest) > 0; {
			end := bytes.IndexByte(rest, '\t')
			records.Write(rest[:end])
			for range group.width - end + 1 {
				records.WriteByte('\t')
			}
			records.WriteByte(rest[end+1])
			records.WriteByte('\n')
			rest = rest[end+2:]
		}
		list.add(records.String(), group.width+trailer, letters)
	}
	return list
}
