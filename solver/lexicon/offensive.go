package lexicon

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon/internal/pattern"
)

// Offensive reports whether word is a slur or an obscenity that a built-in
// dictionary leaves out, or is plainly made from one. Each language refuses the
// English ones too, unless they are its own ordinary words. It is false for any
// other dictionary, and for a word that was allowed.
func (l *Lexicon) Offensive(word string) bool {
	// A word that a group denied is as innocent as it was.
	if !l.BuiltIn() || l.Contains(word) || l.isListed(word) {
		return false
	}
	listed, notes := l.OffensiveWords(), l.inside().Notes()
	isRefused := func(word string) bool {
		// The stems catch the compounds and spellings that no list can hold.
		hasStem, _ := pattern.Match(notes.Stems, word)
		return hasStem || listed.Contains(word)
	}
	if notes.Language == "en" {
		return !English().Contains(word) && (isRefused(word) || listed.Contains(strings.TrimSuffix(word, "s")))
	}
	return English().Offensive(word) || slices.ContainsFunc(l.inside().Alphabet().Variants(word), isRefused)
}

// OffensiveWords returns the listed words that are [Lexicon.Offensive] as a
// dictionary, so that a board can be searched for them. It may be empty.
func (l *Lexicon) OffensiveWords() *Lexicon { return (*Lexicon)(l.inside().Offensive()) }
