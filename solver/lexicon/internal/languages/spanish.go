package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// readSpanish adds the diminutives and the regional words that the spelling dictionary lacks, where they are in use.
func readSpanish(sources fs.FS, v *vocabulary) error {
	if err := readHunspell(sources, "dictionary-es/index", func(_ stem, f form) { v.add(f) }); err != nil {
		return err
	}
	for _, folded := range slices.Sorted(maps.Keys(v.words)) {
		if w := v.words[folded]; w.frequency >= familiarFrom && (w.isBase || strings.HasSuffix(folded, "a")) {
			for _, diminutive := range spanishDiminutives(folded) {
				v.addIfSeen(diminutive, w.lemmas[0])
				v.addIfSeen(diminutive+"s", w.lemmas[0])
			}
		}
	}
	data, dataErr := fs.ReadFile(sources, "an-array-of-spanish-words/index.json")
	english, englishErr := readFrequencies(sources, "en")
	if err := errors.Join(dataErr, englishErr); err != nil {
		return err
	}
	var gameWords []string
	if err := json.Unmarshal(data, &gameWords); err != nil {
		return err
	}
	addSpanishGameWords(v, gameWords, english)
	return nil
}

// spanishDiminutives returns the diminutives that a word without its accents may have.
func spanishDiminutives(word string) []string {
	if len(word) < len("sol") {
		return nil
	}
	return withEndings(word, [][]string{
		{"co", "quito"}, {"ca", "quita"}, {"go", "guito"}, {"ga", "guita"}, {"zo", "cito"}, {"za", "cita"},
		{"io", "ito", "iecito"}, {"o", "ito", "ecito"}, {"a", "ita", "ecita"}, {"e", "ito", "ita", "ecito", "ecita"},
		{"z", "cito", "cita", "cecito", "cecita"}, {"l", "lito", "lita", "lcito", "lecito"},
		{"n", "ncito", "ncita", "necito"}, {"r", "rcito", "rcita", "recita"},
	})
}

// addSpanishGameWords adds the words in use from a list that has no accents, which wordfreq supplies.
// Most of those that are as common in English are known only as names or as English words.
func addSpanishGameWords(v *vocabulary, gameWords []string, english frequencies) {
	const (
		leastLong, leastShort, ownLead zipf = 200, 150, 30
		longestShort                        = 6
	)
	isNew := map[string]bool{}
	for _, folded := range gameWords {
		isNew[folded] = v.words[folded] == nil
	}
	for spelling, frequency := range v.frequencies {
		if frequency < leastShort || strings.Trim(spelling, "abcdefghijklmnñopqrstuvwxyzáéíóúü") != "" {
			continue
		}
		folded := v.letters.Fold(spelling)
		isCommon := frequency >= leastLong || utf8.RuneCountInString(folded) <= longestShort
		if !isNew[folded] || !isCommon || frequency-english.of(folded) < ownLead {
			continue
		}
		// A plural takes its singular's labels.
		lemma := folded
		for _, singular := range withEndings(folded, [][]string{{"es", "", "e"}, {"s", ""}}) {
			if _, listed := isNew[singular]; listed {
				lemma = singular
			}
		}
		v.add(form{spelling, lemma, lemma == folded})
	}
}
