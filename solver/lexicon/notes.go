package lexicon

import (
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// BuiltInLanguage returns the language of the words, if they are built in. It is
// English for the English words under any [Source.Language].
func (l *Lexicon) BuiltInLanguage() (*Language, bool) {
	return FindLanguage(l.inside().Notes().Language)
}

// Spelling returns a folded word as it is written, such as città or Haus. Of
// several that fold alike it gives the commonest. A word of English or of an
// operator's list comes back as it is.
func (l *Lexicon) Spelling(word string) string {
	spellings, letters := l.inside().Notes().Spellings, l.inside().Alphabet()
	around := func(at int) string {
		spelling, _, _ := strings.Cut(spellings[strings.LastIndexByte(spellings[:at], ' ')+1:], " ")
		return spelling
	}
	at, found := sort.Find(len(spellings), func(at int) int { return strings.Compare(word, letters.Fold(around(at))) })
	if !found {
		return word
	}
	return around(at)
}

// IsInflection reports whether an everyday word is a plural, a verb form or the
// like, and not a base form. It is false for English and for an operator's list.
func (l *Lexicon) IsInflection(word string) bool { return l.inside().Notes().Inflections[word] }

// GrimWords yields the accepted words about death, violence, illness and the like,
// in sorted order. None is everyday. There are none for English and for an operator's list.
func (l *Lexicon) GrimWords() iter.Seq[string] { return slices.Values(l.inside().Notes().Grim) }

// CrudeWords returns the accepted words that have a crude meaning too, as a
// dictionary, so that a board can be searched for them. It is empty for English
// and for an operator's list.
func (l *Lexicon) CrudeWords() *Lexicon {
	if crude := l.inside().Notes().Crude; crude != nil {
		return (*Lexicon)(crude)
	}
	return (*Lexicon)(rareWords(nil, l.inside().Alphabet()))
}

// Readings returns the dictionary's words that a folded word may stand for,
// itself first. Only the built-in German has more than one, as with masse and
// maße, where a game can take the one that fits.
func (l *Lexicon) Readings(word string) []string {
	return slices.DeleteFunc(l.inside().Alphabet().Variants(word), func(variant string) bool { return !l.Contains(variant) })
}

// HasPairs reports whether AE, OE, UE and SS may stand for Ä, Ö, Ü and ß, as in the built-in German.
func (l *Lexicon) HasPairs() bool { return l.inside().Alphabet().HasDigraphs() }

// intended returns the word that was meant by a folded one, such as bär by baer.
func (l *Lexicon) intended(word string) string {
	variants := l.inside().Alphabet().Variants(word)
	if len(variants) == 1 {
		return word
	}
	// A denied word is still the one meant, so that it can be allowed again.
	for _, variant := range variants {
		if l.Contains(variant) || l.isListed(variant) {
			return variant
		}
	}
	return word
}

// isListed reports whether the dictionary had word before it was amended.
func (l *Lexicon) isListed(word string) bool {
	return l.inside().Lists()[0].Rank(word) != wordlist.Absent
}
