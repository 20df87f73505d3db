package lexicon

import (
	"path"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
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
	listed, letters, notes := l.OffensiveWords(), l.inside().Alphabet(), l.inside().Notes()
	if notes.Language == "" {
		return !English().Contains(word) &&
			(listed.Contains(word) || listed.Contains(strings.TrimSuffix(word, "s")) || hasStem(word, offensiveStems(), letters))
	}
	return English().Offensive(word) || slices.ContainsFunc(letters.Variants(word), func(variant string) bool {
		return listed.Contains(variant) || hasStem(variant, notes.Stems, letters)
	})
}

// OffensiveWords returns the listed words that are [Lexicon.Offensive] as a
// dictionary, so that a board can be searched for them. It may be empty.
func (l *Lexicon) OffensiveWords() *Lexicon { return (*Lexicon)(l.inside().Offensive()) }

// hasStem catches the compounds and spellings that no list can hold.
func hasStem(word string, stems []string, letters alphabet.Alphabet) bool {
	found := false
	for _, stem := range stems {
		pattern, spares := strings.CutPrefix(letters.Merge(stem), "!")
		if matched, err := path.Match(pattern, word); matched && err == nil {
			if spares {
				return false
			}
			found = true
		}
	}
	return found
}
