package puzzle

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// wordFilter says which of a dictionary's words suit a puzzle.
type wordFilter struct {
	lex *lexicon.Lexicon
	wordLists
}

func newWordFilter(lex *lexicon.Lexicon) wordFilter {
	lists := listsByLanguage()[lex.Language()]
	if !lex.BuiltIn() {
		// An operator's list is used as given. Only the choice of headwords is guided.
		lists.crude, lists.known, lists.neverAsked = nil, nil, nil
	}
	return wordFilter{lex, lists}
}

// allows reports whether a puzzle may show word: it is neither grim nor crude.
func (f wordFilter) allows(word string) bool {
	return !f.lex.BuiltIn() || !f.grim[word] && (f.crude == nil || !f.crude.Contains(word))
}

func (f wordFilter) allowsAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !f.allows(word) })
}

// canAsk reports whether word may be a rung of a par ladder or a word to find.
func (f wordFilter) canAsk(word string) bool { return f.lex.IsEveryday(word) && f.allows(word) }

// isWellKnown reports whether most players would think of word, one of the dictionary's.
func (f wordFilter) isWellKnown(word string) bool {
	return f.known[word] || f.lex.Familiarity(word) <= lexicon.Familiar || !f.allows(word)
}

// isHeadword reports whether word can end a ladder or be planted on a board.
func (f wordFilter) isHeadword(word string) bool {
	return !f.dull[word] && !f.grim[word] && !f.isInflection(word)
}

// isInflection reports whether word is a regular English plural, verb form or comparative.
func (f wordFilter) isInflection(word string) bool {
	if f.lex.Language() != "en" || f.baseForms[word] {
		return false
	}
	if stem, ok := strings.CutSuffix(word, "s"); ok {
		return !strings.HasSuffix(stem, "s") && !strings.HasSuffix(stem, "u")
	}
	if stem, ok := strings.CutSuffix(word, "er"); ok {
		return f.lex.Contains(stem+"est") && f.lex.Familiarity(stem+"est") <= lexicon.Familiar
	}
	if stem, ok := strings.CutSuffix(word, "est"); ok {
		return hasVowel(stem) && f.lex.Contains(stem+"er")
	}
	if stem, ok := strings.CutSuffix(word, "ing"); ok {
		return hasVowel(stem)
	}
	return strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")
}

func hasVowel(stem string) bool { return strings.ContainsAny(stem, "aeiouy") }

// WithoutGrimWords returns the dictionary in which to search for a ladder that
// players are shown. It lacks the grim and the crude words, but for those in keep.
func WithoutGrimWords(lex *lexicon.Lexicon, keep ...string) *lexicon.Lexicon {
	denied := slices.Clone(newWordFilter(lex).neverAsked)
	return lex.Amend(nil, slices.DeleteFunc(denied, func(word string) bool { return slices.Contains(keep, word) }))
}
