package main

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

const (
	// maxLetters leaves out the few compounds that no board has room for.
	maxLetters = 25
	// A longer word is kept only if it is in use. The rest are many, and cost memory in every index.
	maxUnseenLetters = 11
	// A word is in use from this frequency.
	leastSeen zipf = 150
)

// form is one spelling that a source gives, with the base form that it comes from.
type form struct {
	spelling, lemma string
	isBase          bool
}

// word is all the forms that fold alike. It has the spelling of the commonest.
type word struct {
	spelling  string
	frequency zipf
	isBase    bool
	isExtra   bool     // it counts, but is not everyday unless a label says so
	lemmas    []string // folded
}

// vocabulary gathers a language's words.
type vocabulary struct {
	letters     alphabet.Alphabet
	frequencies frequencies
	words       map[string]*word // by folded spelling
}

func newVocabulary(code string, f frequencies) *vocabulary {
	return &vocabulary{letters: alphabet.ForBuiltIn(code), frequencies: f, words: map[string]*word{}}
}

// add passes over single letters, abbreviations, and what has more than letters.
func (v *vocabulary) add(f form) {
	folded := v.letters.Fold(f.spelling)
	_, first := utf8.DecodeRuneInString(f.spelling)
	if letters := utf8.RuneCountInString(folded); letters < 2 || letters > maxLetters ||
		strings.Trim(folded, "abcdefghijklmnopqrstuvwxyzñäöüß") != "" ||
		!strings.ContainsAny(folded, "aeiouyäöü") || !isLower(f.spelling[first:]) {
		return
	}
	frequency := v.frequencies.of(f.spelling)
	if frequency == 0 && utf8.RuneCountInString(folded) > maxUnseenLetters {
		return
	}
	w := v.words[folded]
	if w == nil {
		w = &word{frequency: -1}
		v.words[folded] = w
	}
	if lemma := v.letters.Fold(f.lemma); !slices.Contains(w.lemmas, lemma) {
		w.lemmas = append(w.lemmas, lemma)
	}
	// The last test prefers lower case, and makes the order of the source not matter.
	if cmp.Or(cmp.Compare(frequency, w.frequency), compareBools(f.isBase, w.isBase), cmp.Compare(f.spelling, w.spelling)) > 0 {
		w.spelling, w.frequency, w.isBase = f.spelling, frequency, f.isBase
	}
}

// addIfSeen adds a form that a rule made, if the language is known to use it.
func (v *vocabulary) addIfSeen(spelling, lemma string) {
	if v.frequencies.of(spelling) >= leastSeen && v.words[v.letters.Fold(spelling)] == nil {
		v.add(form{spelling: spelling, lemma: lemma})
	}
}

// addExtras adds the forms of a second source, which leave the words of the first, and so the puzzles, as they are.
func (v *vocabulary) addExtras(forms []form) {
	for _, f := range forms {
		folded := v.letters.Fold(f.spelling)
		if w := v.words[folded]; w == nil || w.isExtra {
			v.add(f)
			if w = v.words[folded]; w != nil {
				w.isExtra = true
			}
		}
	}
}

// amend applies the labels that add words, drop them or say which are base forms.
func (v *vocabulary) amend(l labels) {
	for _, f := range l.added {
		if folded := v.letters.Fold(f.spelling); v.words[folded] != nil && v.words[folded].isExtra {
			delete(v.words, folded) // the label overrules the second source
		}
		v.add(f)
	}
	for folded, w := range v.words {
		if _, ofDropped := l.dropped.hasLemma(folded, w); l.dropped.has(folded) || w.isExtra && ofDropped {
			delete(v.words, folded)
		}
		w.isBase = w.isBase && !l.inflected.has(folded) || l.base.has(folded)
	}
}

// isShadowed reports whether typing a word in plain letters gives another, as masse
// does for maße. A puzzle must not ask for it, since some keyboards cannot reach it.
func (v *vocabulary) isShadowed(folded string) bool {
	plain := v.letters.SpelledOut(folded, func(string) bool { return true })
	variants := v.letters.Variants(plain)
	first := slices.IndexFunc(variants, func(variant string) bool { return v.words[variant] != nil })
	return first < 0 || variants[first] != folded
}

func isLower(text string) bool { return text == strings.ToLower(text) }

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
