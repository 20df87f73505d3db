package alphabet

import (
	"strings"
	"unicode/utf8"
)

// Greek writes σ as ς at the end of a word, and has one capital for both.

// withFinalSigmas lowers a Σ that ends a word.
func withFinalSigmas(text string) string {
	if before, found := strings.CutSuffix(text, "Σ"); found && before != "" {
		return before + "ς"
	}
	return text
}

// OnTiles spells folded text as tiles do, which cannot know whether they will
// end a word.
func OnTiles(text string) string { return strings.ReplaceAll(text, "ς", "σ") }

// OffTiles returns the other word that the same tiles spell, if there is one.
func OffTiles(text string) (string, bool) {
	if last, size := utf8.DecodeLastRuneInString(text); last == 'σ' {
		return text[:len(text)-size] + "ς", true
	}
	return text, false
}
