package main

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
	"github.com/wordbot/wordbot/solver/rot13"
)

const (
	basicWords   = 2000
	shortLetters = 5

	// A word is familiar from this frequency, or from the lower one if its base form is common.
	familiarFrom, familiarFormFrom zipf = 300, 200
	commonLemma                    zipf = 370
	// A form of a rarer base owes its frequency to a name or to another word.
	knownLemma zipf = 250
	// It is taken for another word if it is this much commoner than in English, as few names are.
	// The sources have many ordinary words only as such forms: Portuguese janela is under the verb janelar.
	nativeLead zipf = 50
	// A word that is this much commoner in English owes its frequency to English text.
	englishLead zipf = 140
)

// build returns the accepted words in the order of their folded spellings, and then the filter.
func build(v *vocabulary, l labels, limits limits, english frequencies) []packed.Entry {
	sorted := slices.Sorted(maps.Keys(v.words))
	byFrequency := slices.Clone(sorted)
	slices.SortStableFunc(byFrequency, func(a, b string) int { return cmp.Compare(v.words[b].frequency, v.words[a].frequency) })
	ranks := make(map[string]wordlist.Rank, len(sorted))
	place := 0
	for _, folded := range byFrequency {
		rank := v.rank(folded, place, limits, english)
		if v.words[folded].isExtra {
			rank = max(rank, wordlist.Familiar)
		} else {
			place++
		}
		ranks[folded] = l.correct(folded, rank)
	}

	var entries []packed.Entry
	refused := maps.Clone(l.refused.words)
	for _, folded := range sorted {
		w := v.words[folded]
		entry := packed.Entry{Spelling: w.spelling, Kind: l.kind(folded, w), Rank: ranks[folded]}
		switch {
		case entry.Kind == packed.Refused:
			refused[folded] = true
			continue
		case entry.Kind == packed.Crude:
			entry.Rank = wordlist.Rare
		case entry.Kind == packed.Grim, v.isShadowed(folded):
			entry.Rank = max(entry.Rank, wordlist.Familiar)
		case entry.Rank <= wordlist.Everyday && !w.isBase:
			entry.Kind = packed.Inflection
		}
		delete(refused, folded)
		entries = append(entries, entry)
	}
	for _, folded := range slices.Sorted(maps.Keys(refused)) {
		entries = append(entries, packed.Entry{Spelling: rot13.Rotate(folded), Kind: packed.Refused, Rank: wordlist.Rare})
	}
	for _, pattern := range l.refused.patterns {
		entries = append(entries, packed.Entry{Spelling: rot13.Rotate(pattern), Kind: packed.Stem, Rank: wordlist.Rare})
	}
	return entries
}

// rank gives a word's tier by its place among the commonest, counted from 0.
func (v *vocabulary) rank(folded string, place int, limits limits, english frequencies) wordlist.Rank {
	w, limit := v.words[folded], limits.long
	if utf8.RuneCountInString(folded) <= shortLetters {
		limit = limits.short
	}
	var ofLemma zipf
	for _, lemma := range w.lemmas {
		if base := v.words[lemma]; base != nil {
			ofLemma = max(ofLemma, base.frequency)
		}
	}
	lead := w.frequency - english.of(w.spelling)
	isOwn := ofLemma >= knownLemma && lead > -englishLead || lead >= nativeLead
	// A compound that a rule joined has no base form, and no source vouches for it.
	mayBeAsked := isOwn && !slices.Equal(w.lemmas, []string{""})
	switch {
	case mayBeAsked && place < basicWords:
		return wordlist.Basic
	case mayBeAsked && place < limit:
		return wordlist.Everyday
	case isOwn && w.frequency >= familiarFrom, ofLemma >= commonLemma && w.frequency >= familiarFormFrom:
		return wordlist.Familiar
	case w.frequency > 0 || ofLemma >= commonLemma:
		return wordlist.Uncommon
	}
	return wordlist.Rare
}

// correct applies the labels that set a tier.
func (l labels) correct(folded string, rank wordlist.Rank) wordlist.Rank {
	switch {
	case l.everyday.has(folded):
		return min(rank, wordlist.Everyday)
	case l.uncommon.has(folded):
		return max(rank, wordlist.Uncommon)
	case l.familiar.has(folded):
		return wordlist.Familiar
	}
	return rank
}

// kind says what the labels make of a word. A label covers a base form's inflections
// too, but a form of both a refused word and an innocent one is only crude.
func (l labels) kind(folded string, w *word) packed.Kind {
	someRefused, allRefused := l.refused.hasLemma(folded, w)
	switch {
	case l.everyday.has(folded):
		return packed.Plain
	case l.crude.words[folded]:
		return packed.Crude
	case allRefused || l.refused.has(folded):
		return packed.Refused
	case someRefused || l.crude.covers(folded, w):
		return packed.Crude
	case l.grim.covers(folded, w):
		return packed.Grim
	}
	return packed.Plain
}
