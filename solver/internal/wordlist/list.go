// Package wordlist stores ranked words in sorted tables, one for each length,
// that are searched in place.
package wordlist

import (
	"iter"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// MaxLetters is the length of the longest word.
const MaxLetters = 64

// Rank says how well known a word is.
type Rank uint8

// The ranks, from the best known to the least.
const (
	Absent Rank = iota
	Basic
	Everyday
	Familiar
	Uncommon
	Rare
)

// List is an immutable set of words, numbered from 0 by length and then in
// alphabetical order. The zero value is empty.
type List struct {
	tables []Table
	size   int
}

// New makes a list of folded words of up to [MaxLetters], in any order and
// with any repeats.
func New(words []string, rank func(word string) Rank) *List {
	var counts [MaxLetters + 1]int
	for _, word := range words {
		counts[utf8.RuneCountInString(word)]++
	}
	var byLength [MaxLetters + 1][]string
	for letters, count := range counts {
		byLength[letters] = make([]string, 0, count)
	}
	for _, word := range words {
		letters := utf8.RuneCountInString(word)
		byLength[letters] = append(byLength[letters], word)
	}
	list := new(List)
	for letters, group := range byLength {
		sortWords(group)
		width := 0
		for _, word := range group {
			width = max(width, len(word))
		}
		group = slices.Compact(group)
		list.pack(letters, len(group), width, func(yield func(string, Rank) bool) {
			for _, word := range group {
				if !yield(word, rank(word)) {
					return
				}
			}
		})
	}
	return list
}

// pack adds a table of count sorted words, of which the longest has width bytes.
func (l *List) pack(letters, count, width int, words iter.Seq2[string, Rank]) {
	var records strings.Builder
	records.Grow(count * (width + 1))
	for word, rank := range words {
		records.WriteString(word)
		for range width - len(word) {
			records.WriteByte('\t')
		}
		records.WriteByte('0' + byte(rank))
	}
	l.add(Table{records: records.String(), stride: width + 1, width: width, rankAt: width, size: count, letters: letters})
}

// InPlace wraps text without copying it, and reads only a few of its lines.
// Each line is an ASCII word, a tab and a rank, in the order of a [List].
func InPlace(text string) *List {
	list := new(List)
	for text != "" {
		stride := strings.IndexByte(text, '\n') + 1
		size := sort.Search(len(text)/stride, func(row int) bool {
			start := strings.LastIndexByte(text[:row*stride], '\n') + 1
			return strings.IndexByte(text[start:], '\n') >= stride
		})
		letters := strings.IndexByte(text, '\t')
		list.add(Table{records: text[:size*stride], stride: stride, width: letters, rankAt: letters + 1, size: size, letters: letters})
		text = text[size*stride:]
	}
	return list
}

func (l *List) add(table Table) {
	if table.size > 0 {
		table.first = l.size
		l.tables = append(l.tables, table)
		l.size += table.size
	}
}

// Len returns the number of words.
func (l *List) Len() int { return l.size }

// Tables yields the tables that have words, shortest first.
func (l *List) Tables() iter.Seq[*Table] {
	return func(yield func(*Table) bool) {
		for i := range l.tables {
			if !yield(&l.tables[i]) {
				return
			}
		}
	}
}

// Table returns the words of one length. There may be none.
func (l *List) Table(letters int) *Table {
	for i := range l.tables {
		if l.tables[i].letters == letters {
			return &l.tables[i]
		}
	}
	return &Table{letters: letters}
}

// OfLength returns the words of one length as a list that shares their table.
func (l *List) OfLength(letters int) *List {
	part := new(List)
	part.add(*l.Table(letters))
	return part
}

// All yields every word in order.
func (l *List) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for table := range l.Tables() {
			for row := range table.size {
				if !yield(table.Word(row)) {
					return
				}
			}
		}
	}
}

// Find returns the number of a word.
func (l *List) Find(word string) (number int, found bool) {
	table := l.Table(utf8.RuneCountInString(word))
	row, found := table.find(word, 0, table.size)
	return table.first + row, found
}

// At returns the word with a number.
func (l *List) At(number int) string {
	table := &l.tables[0]
	for i := 1; number >= table.first+table.size; i++ {
		table = &l.tables[i]
	}
	return table.Word(number - table.first)
}

// Rank returns the rank of a word, which is [Absent] if the list lacks it.
func (l *List) Rank(word string) Rank {
	table := l.Table(utf8.RuneCountInString(word))
	if row, found := table.find(word, 0, table.size); found {
		return table.Rank(row)
	}
	return Absent
}
