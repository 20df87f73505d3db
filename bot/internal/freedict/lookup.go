package freedict

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

func (v *volume) lookup(lex *lexicon.Lexicon, word string) ([]Entry, error) {
	rows, err := v.currentIndex(lex)
	if err != nil {
		return nil, err
	}
	own, err := v.entries(lex, rows, word)
	if err != nil {
		return nil, err
	}
	spelling := lex.Spelling(word)
	var bases []Entry
	// Endings mislead on a base form, so they need a sign that the word is not one.
	if lex.IsInflection(word) || lex.Contains(word) && !lex.IsEveryday(word) && len(own) == 0 {
		if bases, err = v.baseEntries(lex, rows, spelling); err != nil {
			return nil, err
		}
	}
	// The commonest spelling comes first, even as an inflection: côtés before côtes.
	rank := func(e Entry) int {
		switch {
		case e.Inflected:
			return 1
		case e.Lemma == spelling:
			return 0
		}
		return 2
	}
	entries := slices.DeleteFunc(append(own, bases...), func(e Entry) bool { return len(e.Meanings) == 0 })
	slices.SortStableFunc(entries, func(a, b Entry) int { return rank(a) - rank(b) })
	return entries, nil
}

// entries returns those whose headwords fold to word. They may have no meanings.
func (v *volume) entries(lex *lexicon.Lexicon, rows index, word string) (entries []Entry, err error) {
	articles, err := v.articles(rows.find(word))
	for _, a := range articles {
		if fold(lex, a.headword) == word && !slices.Contains(skippedTags, a.tag) {
			entries = append(entries, Entry{Lemma: a.headword, Part: partsByTag[a.tag], Meanings: v.meanings(a)})
		}
	}
	return entries, err
}

// baseEntries returns the likeliest base form in each part of speech.
func (v *volume) baseEntries(lex *lexicon.Lexicon, rows index, spelling string) (bases []Entry, err error) {
	found := map[Part]bool{}
	for _, base := range v.baseForms(spelling) {
		word := fold(lex, base.spelling)
		if found[base.part] || !lex.Contains(word) {
			continue
		}
		entries, err := v.entries(lex, rows, word)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			sameSpelling := e.Lemma == base.spelling || v.capitalisesNouns && strings.ToLower(e.Lemma) == base.spelling
			if sameSpelling && e.Part == base.part {
				e.Inflected, found[e.Part] = true, true
				bases = append(bases, e)
			}
		}
	}
	return bases, nil
}
