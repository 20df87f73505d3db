package main

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/lexicon/internal/pattern"
)

// wordSet is what one label file names: folded words, and patterns for path.Match.
// A pattern that starts with "!" spares words that the rest would catch.
type wordSet struct {
	words    map[string]bool
	patterns []string
}

func parseWordSet(entries []string, letters alphabet.Alphabet) (wordSet, error) {
	s := wordSet{words: map[string]bool{}}
	for _, entry := range entries {
		word, isWord := letters.Word(entry)
		switch _, err := path.Match(word, ""); {
		case isWord:
			s.words[word] = true
		case strings.ContainsAny(word, "*!") && err == nil:
			s.patterns = append(s.patterns, word)
		default:
			return wordSet{}, fmt.Errorf("%q is neither a word nor a pattern", entry)
		}
	}
	return s, nil
}

// has reports whether the set names the word itself.
func (s wordSet) has(folded string) bool {
	caught, spared := pattern.Match(s.patterns, folded)
	return caught || s.words[folded] && !spared
}

// hasLemma reports whether the set lists any base form of a word, and whether it lists them all.
func (s wordSet) hasLemma(folded string, w *word) (some, all bool) {
	if slices.Contains(s.patterns, "!"+folded) {
		return false, false
	}
	some = slices.ContainsFunc(w.lemmas, func(lemma string) bool { return s.words[lemma] })
	return some, some && !slices.ContainsFunc(w.lemmas, func(lemma string) bool { return !s.words[lemma] })
}

// covers reports whether the set names a word or any of its base forms.
func (s wordSet) covers(folded string, w *word) bool {
	some, _ := s.hasLemma(folded, w)
	return some || s.has(folded)
}
