package lexicon

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

const (
	maxSuggestions = 3
	// Two slips turn a shorter word into almost any other.
	minLettersForTwoSlips = 5
	// maxRowsTried bounds the search of one table for words two slips away.
	maxRowsTried = 100_000
)

// Suggest returns up to three other words that are spelled much like word, the
// most familiar first.
func (l *Lexicon) Suggest(word string) []string {
	typed := []rune(word)
	if len(typed) == 0 || len(typed) > wordlist.MaxLetters {
		return nil
	}
	isUseless := func(other string) bool { return other == word || !l.Contains(other) }
	found := slices.DeleteFunc(l.oneSlipFrom(typed), isUseless)
	if len(found) == 0 && len(typed) >= minLettersForTwoSlips {
		found = slices.DeleteFunc(l.twoSlipsFrom(typed), isUseless)
	}
	// People seldom get the start of a word wrong.
	slices.SortFunc(found, func(a, b string) int {
		return cmp.Or(
			cmp.Compare(l.Familiarity(a), l.Familiarity(b)),
			cmp.Compare(likeness(b, typed), likeness(a, typed)),
			cmp.Compare(a, b))
	})
	found = slices.Compact(found)
	return slices.Clip(found[:min(len(found), maxSuggestions)])
}

// oneSlipFrom returns candidates with a letter changed, added or removed, or
// with two swapped.
func (l *Lexicon) oneSlipFrom(typed []rune) []string {
	var found []string
	for _, list := range l.inside().Lists() {
		for _, number := range list.Near(string(typed), true) {
			found = append(found, list.At(number))
		}
	}
	for i := 1; i < len(typed); i++ {
		swapped := slices.Clone(typed)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		found = append(found, string(swapped))
	}
	return found
}

// twoSlipsFrom looks only among the words with the same first letter.
func (l *Lexicon) twoSlipsFrom(typed []rune) []string {
	var found []string
	var letters []rune
	for _, list := range l.inside().Lists() {
		for length := len(typed) - 2; length <= len(typed)+2; length++ {
			table := list.Table(length)
			lo, hi := table.Span(string(typed[0]))
			for row := lo; row < min(hi, lo+maxRowsTried); row++ {
				letters = letters[:0]
				for _, letter := range table.Word(row) {
					letters = append(letters, letter)
				}
				if withinSlips(typed, letters, 2) {
					found = append(found, table.Word(row))
				}
			}
		}
	}
	return found
}

func withinSlips(a, b []rune, slips int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a)+len(b) <= slips
	}
	if slips == 0 {
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return withinSlips(a[1:], b[1:], slips-1) || withinSlips(a[1:], b, slips-1) || withinSlips(a, b[1:], slips-1) ||
		swapped && withinSlips(a[2:], b[2:], slips-1)
}

// likeness counts the letters that word and typed share at the start. The same
// letters in another order are likelier than any of that.
func likeness(word string, typed []rune) int {
	if utf8.RuneCountInString(word) == len(typed) &&
		slices.Equal(slices.Sorted(slices.Values([]rune(word))), slices.Sorted(slices.Values(typed))) {
		return len(typed) + 1
	}
	shared := 0
	for _, letter := range word {
		if shared == len(typed) || letter != typed[shared] {
			break
		}
		shared++
	}
	return shared
}
