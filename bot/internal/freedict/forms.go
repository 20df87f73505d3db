package freedict

import (
	"regexp"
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

// stemRule returns how a stem may be spelt when one suffix replaces another, the likeliest first.
type stemRule func(stem, oldSuffix, newSuffix string) []string

var withoutUmlauts = strings.NewReplacer("ä", "a", "ö", "o", "ü", "u")

// germanStems finds Haus in Häuser.
func germanStems(stem, _, _ string) []string { return []string{stem, withoutUmlauts.Replace(stem)} }

// frenchStems finds acheter in achète, and espérer in espère.
func frenchStems(stem, _, _ string) []string {
	return []string{stem, strings.ReplaceAll(stem, "è", "e"), strings.ReplaceAll(stem, "è", "é")}
}

var (
	dutchLastSyllable = regexp.MustCompile(`^(.*?)([aeiou]+j?)([^aeiou]+)$`)
	voiced            = strings.NewReplacer("f", "v", "s", "z")
	unvoiced          = strings.NewReplacer("v", "f", "z", "s")
)

// dutchStems follows the spelling of open and closed syllables: boom and bomen,
// kat and katten, brief and brieven.
func dutchStems(stem, oldSuffix, newSuffix string) []string {
	wasOpen, isOpen := strings.HasPrefix(oldSuffix, "e"), strings.HasPrefix(newSuffix, "e")
	parts := dutchLastSyllable.FindStringSubmatch(stem)
	if parts == nil || wasOpen == isOpen {
		return []string{stem}
	}
	start, vowel, end := parts[1], parts[2], parts[3]
	single := len(vowel) == 1 && len(end) == 1
	switch {
	case wasOpen && single:
		return []string{start + vowel + vowel + unvoiced.Replace(end), stem}
	case wasOpen && isDoubled(end):
		return []string{start + vowel + end[:1]}
	case wasOpen:
		return []string{start + vowel + unvoiced.Replace(end)}
	case single && !strings.ContainsAny(start, "aeiou"):
		return []string{stem + end}
	case single: // the last syllable may be unstressed, as in oefenen
		return []string{stem + end, stem}
	case isDoubled(vowel) && len(end) == 1:
		vowel = vowel[:1]
	}
	return []string{start + vowel + end, start + vowel + voiced.Replace(end)}
}

func isDoubled(letters string) bool { return len(letters) == 2 && letters[0] == letters[1] }
