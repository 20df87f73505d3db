// Package alphabet turns typed text into the form in which words are compared:
// lower case, Unicode NFC, and without the accents that the language drops.
//
// A letter is one code point of that form, so a mark that NFC cannot join to
// its base counts as a letter of its own.
package alphabet

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Alphabet holds one language's rules. The zero value keeps every letter.
type Alphabet struct {
	language     string
	dropsAccents bool
	keeps        string
	hasDigraphs  bool
	// Each letter of merged is written as the one at the same index of mergedInto.
	merged, mergedInto string
}

// English drops every accent.
func English() Alphabet { return Alphabet{language: "en", dropsAccents: true} }

// For returns the alphabet of a language code such as "de", "pt-BR" or
// "es_MX.UTF-8". No code means English.
func For(code string) (Alphabet, error) {
	language := strings.ToLower(strings.TrimSpace(code))
	if end := strings.IndexAny(language, "-_."); end > 0 {
		language = language[:end]
	}
	switch language {
	case "", "en":
		return English(), nil
	case "fr", "es", "de":
		a := ForBuiltIn(language)
		a.hasDigraphs = false
		return a, nil
	}
	if len(language) < 2 || len(language) > 3 || !isPlain(language) {
		return Alphabet{}, fmt.Errorf("%q is not a language code such as en, de or pt-BR", code)
	}
	return Alphabet{language: language}, nil
}

// Language returns the language's code, without a region.
func (a Alphabet) Language() string { return a.language }

// Word folds text, and reports whether the result is a word: letters only, and
// at least one.
func (a Alphabet) Word(text string) (string, bool) {
	if isPlain(text) {
		return a.Merge(text), text != ""
	}
	word := withHebrewEnding(a.Fold(text))
	first, _ := utf8.DecodeRuneInString(word)
	return word, unicode.IsLetter(first) && IsLetters(word)
}

// Fold returns text as it is compared. Folding twice changes nothing more.
func (a Alphabet) Fold(text string) string {
	if isPlain(text) {
		return a.Merge(text)
	}
	text = a.lowered(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return a.Merge(text)
	}
	var folded strings.Builder
	folded.Grow(len(text))
	for letter := range a.spell(text) {
		folded.WriteString(letter)
	}
	return folded.String()
}

// Letters folds text and splits it into what was typed as single letters. One
// of them may fold to two, as œ does.
func (a Alphabet) Letters(text string) []string { return slices.Collect(a.spell(a.lowered(text))) }

// lowered composes text first too, so that I and a dot above become i as İ does.
func (a Alphabet) lowered(text string) string {
	text = norm.NFC.String(Visible(text))
	if lower := strings.Map(a.lower, withFinalSigmas(text)); lower != text {
		return norm.NFC.String(lower)
	}
	return text
}

// spell yields the letters of lowered text, less the accents that are dropped.
func (a Alphabet) spell(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		afterLatin := false
		for at, r := range text {
			letter := text[at : at+utf8.RuneLen(r)]
			switch {
			case r < utf8.RuneSelf || !a.dropsAccents && r != graphemeJoiner:
				afterLatin = unicode.IsLetter(r)
			case unicode.IsMark(r):
				if afterLatin || r == graphemeJoiner {
					continue
				}
			default:
				afterLatin = unicode.Is(unicode.Latin, r)
				if r == 'ĳ' && a.language == "nl" {
					letter = "ij"
				} else if afterLatin && !strings.ContainsRune(a.keeps, r) {
					letter = unaccented(letter)
				}
			}
			if !yield(a.Merge(letter)) {
				return
			}
		}
	}
}

// graphemeJoiner is what package norm puts into a very long run of marks.
const graphemeJoiner = '\u034f'

func (a Alphabet) lower(r rune) rune {
	if a.language == "tr" || a.language == "az" {
		return unicode.TurkishCase.ToLower(r)
	}
	return unicode.ToLower(r)
}

// unaccented returns the plain spelling of a Latin letter.
func unaccented(letter string) string {
	base, _ := utf8.DecodeRuneInString(letter)
	if parts := norm.NFD.PropertiesString(letter).Decomposition(); parts != nil {
		base, _ = utf8.DecodeRune(parts)
	}
	return cmp.Or(plainSpellings[base], string(base))
}

// plainSpellings holds the letters that Unicode does not decompose.
var plainSpellings = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ħ': "h", 'ı': "i"}

// IsLetters reports whether text holds letters and marks, and nothing else.
func IsLetters(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r)
	})
}

func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < 'a' || text[i] > 'z' {
			return false
		}
	}
	return true
}
