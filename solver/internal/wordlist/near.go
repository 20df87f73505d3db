package wordlist

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// Near returns, in order, the numbers of the words that differ from word by one
// changed letter or, with flex, by one added or removed. Word itself need not
// be in the list.
func (l *List) Near(word string, flex bool) []int {
	letters := utf8.RuneCountInString(word)
	same, longer := l.Table(letters), l.Table(letters+1)
	var near []int
	for at, r := range word {
		near = same.appendFillings(near, word[:at], word[at+utf8.RuneLen(r):])
		if flex {
			near = longer.appendFillings(near, word[:at], word[at:])
		}
	}
	if flex {
		near = longer.appendFillings(near, alphabet.HebrewInside(word), "")
		for shorter := range Shortenings(word, nil) {
			if number, found := l.Find(string(shorter)); found {
				near = append(near, number)
			}
		}
	}
	if self, found := l.Find(word); found {
		near = slices.DeleteFunc(near, func(number int) bool { return number == self })
	}
	slices.Sort(near)
	return slices.Compact(near)
}

// appendFillings appends the words that are before, any one letter, and after.
// It tries only the letters that follow before in some word.
func (t *Table) appendFillings(numbers []int, before, after string) []int {
	for lo, end := t.Span(before); lo < end; {
		word := t.Word(lo)
		_, size := utf8.DecodeRuneInString(word[len(before):])
		start := word[:len(before)+size]
		hi := t.skip(start, lo, end)
		if row, found := t.find(start+after, lo, hi); found {
			numbers = append(numbers, t.first+row)
		}
		lo = hi
	}
	return numbers
}

// Shortenings yields each different result of removing one letter from word,
// written over scratch.
func Shortenings(word string, scratch []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		previous := rune(-1)
		for at, r := range word {
			if r == previous {
				continue
			}
			previous = r
			scratch = append(append(scratch[:0], word[:at]...), word[at+utf8.RuneLen(r):]...)
			if !yield(scratch) {
				return
			}
		}
		// The Hebrew letter that is left last takes its final form. If the letter
		// removed was that form, the same word came above.
		_, size := utf8.DecodeLastRuneInString(word)
		if final, differs := alphabet.HebrewFinal(word[:len(word)-size]); differs && !strings.HasSuffix(final, word[len(word)-size:]) {
			yield(append(scratch[:0], final...))
		}
	}
}
