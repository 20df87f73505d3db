package freedict

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// form is a headword to look for, in lower case.
type form struct {
	spelling string
	part     Part
	rank     int // 0 for the likeliest spelling of its stem
}

const minStemLetters = 2

// baseForms returns what a word may be an inflection of, the likeliest first. Most do not exist.
func (l *language) baseForms(spelling string) (forms []form) {
	word := strings.ToLower(spelling)
	for _, e := range l.endings {
		if l.capitalisesNouns && (e.part == Noun) != (word != spelling) {
			continue
		}
		for inflected := range strings.FieldsSeq(e.inflected) {
			for base := range strings.FieldsSeq(e.base) {
				for rank, changed := range l.changeEnding(word, inflected, base) {
					if changed != word {
						forms = append(forms, form{changed, e.part, rank})
					}
				}
			}
		}
	}
	slices.SortStableFunc(forms, func(a, b form) int { return a.rank - b.rank })
	return forms
}

// changeEnding returns the spellings of a word with one ending in place of another, if it has that one.
func (l *language) changeEnding(word, from, to string) (words []string) {
	prefix, suffix, _ := strings.Cut(from, "-")
	stem, hasPrefix := strings.CutPrefix(word, prefix)
	stem, hasSuffix := strings.CutSuffix(stem, suffix)
	if !hasPrefix || !hasSuffix || utf8.RuneCountInString(stem) < minStemLetters {
		return nil
	}
	stems, newSuffix := []string{stem}, strings.TrimPrefix(to, "-")
	if l.stems != nil {
		stems = l.stems(stem, suffix, newSuffix)
	}
	for _, stem := range stems {
		words = append(words, stem+newSuffix)
	}
	return words
}
