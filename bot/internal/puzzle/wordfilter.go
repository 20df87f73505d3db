package puzzle

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/labelfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// wordFilter says which of a dictionary's words suit a puzzle.
type wordFilter struct {
	lex *lexicon.Lexicon
	wordLists
}

func newWordFilter(lex *lexicon.Lexicon) wordFilter {
	if own, ok := builtInOf(lex); ok {
		return wordFilter{lex, own.lists()}
	}
	lists := listsByLanguage()[lex.Language()]
	if !lex.BuiltIn() {
		// An operator's list is used as given. Only the choice of headwords is guided.
		lists = wordLists{dull: lists.dull, baseForms: lists.baseForms, endings: lists.endings}
	}
	return wordFilter{lex, lists}
}

// allows reports whether a puzzle may show word: it is neither grim nor crude.
func (f wordFilter) allows(word string) bool { return !f.neverAsked[word] }

func (f wordFilter) allowsAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !f.allows(word) })
}

// canAsk reports whether word may be a rung of a par ladder or a word to find.
func (f wordFilter) canAsk(word string) bool { return f.lex.IsEveryday(word) && f.allows(word) }

// isWellKnown reports whether most players would think of word, one of the dictionary's.
func (f wordFilter) isWellKnown(word string) bool {
	return f.known[word] || f.isFamiliar(word) || !f.allows(word)
}

// isHeadword reports whether word can end a ladder or be planted on a board.
func (f wordFilter) isHeadword(word string) bool {
	return !f.dull[word] && f.allows(word) && !f.isInflection(word)
}

// WithoutGrimWords returns the dictionary in which to search for a ladder that
// players are shown. It lacks the grim and the crude words, but for those in keep.
func WithoutGrimWords(lex *lexicon.Lexicon, keep ...string) *lexicon.Lexicon {
	if own, ok := unamended(lex); ok && newWordFilter(lex).allowsAll(keep) {
		return own.withoutGrim()
	}
	return denyGrim(lex, keep)
}

func denyGrim(lex *lexicon.Lexicon, keep []string) *lexicon.Lexicon {
	denied := slices.Collect(maps.Keys(newWordFilter(lex).neverAsked))
	return lex.Amend(nil, slices.DeleteFunc(denied, func(word string) bool { return slices.Contains(keep, word) }))
}

// ending is one way in which a language inflects a word: a line of its endings.txt.
type ending struct {
	suffix string
	stem   *regexp.Regexp
	// partner, if set, is a suffix that the stem must take too, which tells "older" from "water".
	partner string
}

// readEndings panics on a faulty line, since the files are embedded and tested.
func readEndings(language string) (endings []ending) {
	lines, _ := labelfile.Lines(languageFiles, path.Join("languages", language, "endings.txt")) // the file is optional
	for _, fields := range lines {
		e := ending{suffix: fields[0], stem: regexp.MustCompile(fields[1])}
		if len(fields) > 2 {
			e.partner = fields[2]
		}
		endings = append(endings, e)
	}
	return endings
}

// isInflection reports whether word is a plural, verb form or comparative, by its
// dictionary's labels or else by its ending.
func (f wordFilter) isInflection(word string) bool {
	if f.lex.IsInflection(word) {
		return true
	}
	for _, e := range f.endings {
		if stem, ok := strings.CutSuffix(word, e.suffix); ok {
			return !f.baseForms[word] && e.stem.MatchString(stem) && (e.partner == "" || f.isFamiliar(stem+e.partner))
		}
	}
	return false
}

func (f wordFilter) isFamiliar(word string) bool {
	familiarity := f.lex.Familiarity(word)
	return familiarity != lexicon.Unknown && familiarity <= lexicon.Familiar
}
