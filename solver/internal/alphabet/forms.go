package alphabet

import (
	"strings"
	"unicode/utf8"
)

// Greek and Hebrew write some letters differently at the end of a word. Words
// keep those forms, but a tile cannot know whether it will end one.

// Each letter here takes two bytes, so one index fits both strings of a pair.
const (
	hebrewFinals, hebrewInside = "ךםןףץ", "כמנפצ"
	greekAccented, greekPlain  = "άέήίόύώϊϋΐΰ", "αεηιουωιυιυ"
)

// swap returns the letter of to that stands where r does in from, or else r.
func swap(r rune, from, to string) rune {
	if r < 'ΐ' || r > 'ת' {
		return r
	}
	if at := strings.IndexRune(from, r); at >= 0 {
		r, _ = utf8.DecodeRuneInString(to[at:])
	}
	return r
}

// withFinalSigmas lowers a Σ that ends a word.
func withFinalSigmas(text string) string {
	if before, found := strings.CutSuffix(text, "Σ"); found && before != "" {
		return before + "ς"
	}
	return text
}

// HebrewInside writes each Hebrew letter as it is written inside a word.
func HebrewInside(text string) string {
	return strings.Map(func(r rune) rune { return swap(r, hebrewFinals, hebrewInside) }, text)
}

// HebrewFinal gives the last letter of text its final form, if that differs.
func HebrewFinal(text string) (final string, differs bool) {
	last, size := utf8.DecodeLastRuneInString(text)
	if form := swap(last, hebrewInside, hebrewFinals); form != last {
		return text[:len(text)-size] + string(form), true
	}
	return text, false
}

// withHebrewEnding gives one spelling to a word, whichever forms were typed. A
// closing פ stays, since that is how a word that ends in the sound p is spelled.
func withHebrewEnding(word string) string {
	last, size := utf8.DecodeLastRuneInString(word)
	if last < 'א' || last > 'ת' || size == len(word) {
		return word
	}
	if last != 'פ' {
		last = swap(last, hebrewInside, hebrewFinals)
	}
	return HebrewInside(word[:len(word)-size]) + string(last)
}

// HasPlainTiles reports whether the language's boards leave out its accents.
func (a Alphabet) HasPlainTiles() bool { return a.language == "el" }

// PlainTiles returns an alphabet whose boards leave out Greek accents.
func PlainTiles() Alphabet { return Alphabet{language: "el"} }

// TileLetter returns the letter that a tile has for a folded one.
func (a Alphabet) TileLetter(r rune) rune {
	switch {
	case r == 'ς':
		return 'σ'
	case a.HasPlainTiles():
		r = swap(r, greekAccented, greekPlain)
	}
	return swap(r, hebrewFinals, hebrewInside)
}

// OnTiles spells folded text as tiles do.
func (a Alphabet) OnTiles(text string) string {
	if isPlain(text) {
		return text
	}
	return strings.Map(a.TileLetter, text)
}
