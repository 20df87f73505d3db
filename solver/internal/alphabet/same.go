package alphabet

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// WithSameLetters returns the alphabet with some letters made equal. The list is
// written as "ё=е,й=и", and the last letter of each group stands for the others.
func (a Alphabet) WithSameLetters(list string) (Alphabet, error) {
	for group := range strings.FieldsFuncSeq(list, func(r rune) bool { return IsComma(r) || r == ';' }) {
		if group = strings.TrimSpace(group); group == "" {
			continue
		}
		var letters []string
		for typed := range strings.SplitSeq(group, "=") {
			letters = append(letters, a.Fold(strings.TrimSpace(typed)))
		}
		isNoLetter := func(text string) bool { return utf8.RuneCountInString(text) != 1 || !IsLetters(text) }
		if len(letters) < 2 || slices.ContainsFunc(letters, isNoLetter) {
			return Alphabet{}, fmt.Errorf("%q does not make single letters the same, as ё=е does", group)
		}
		into := letters[len(letters)-1]
		for _, letter := range letters {
			if letter != into {
				a.merged += letter
				a.mergedInto = strings.ReplaceAll(a.mergedInto, letter, into) + into
			}
		}
	}
	return a, nil
}

// Merge writes each lower-case letter as the one that it was made equal to.
func (a Alphabet) Merge(text string) string {
	if a.merged == "" {
		return text
	}
	return strings.Map(func(r rune) rune {
		if before, _, found := strings.Cut(a.merged, string(r)); found {
			return []rune(a.mergedInto)[utf8.RuneCountInString(before)]
		}
		return r
	}, text)
}

// FoldASCII is [Alphabet.Fold] for a letter from A to Z, in either case.
func (a Alphabet) FoldASCII(letter byte) string {
	const lower = "abcdefghijklmnopqrstuvwxyz"
	if letter == 'I' || a.merged != "" {
		return a.Merge(string(a.lower(rune(letter))))
	}
	return lower[(letter|' ')-'a':][:1]
}
