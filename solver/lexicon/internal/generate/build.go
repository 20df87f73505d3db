package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon/internal/pattern"
)

// shortestBase keeps "shed" from passing as a form of "sh", or "ass" of "as".
const shortestBase = 3

type dictionary struct {
	tiers     map[string]wordlist.Rank
	offensive []string // sorted
}

// build applies the labels to SCOWL's sizes.
func build(scowl map[string]int, l labels) (dictionary, error) {
	sizes := maps.Clone(scowl)
	for _, entry := range l.added {
		for _, word := range forms(entry) {
			if !isWord(word) {
				return dictionary{}, fmt.Errorf("added.txt: %q is not all letters from a to z", word)
			}
			sizes[word] = learnerSize
		}
	}
	offensive := expand(l.refused, sizes)
	for _, word := range slices.Concat(offensive, l.dropped) {
		delete(sizes, word)
	}
	for word := range l.tiers {
		if _, known := sizes[word]; !known {
			return dictionary{}, fmt.Errorf("%q has a label but is not in the dictionary; a new word goes in added.txt", word)
		}
	}
	tiers := rank(sizes, l.tiers)
	for _, word := range expand(l.crude, sizes) {
		if _, known := tiers[word]; known {
			tiers[word] = wordlist.Rare
		}
	}
	return dictionary{tiers, offensive}, nil
}

// rank gives each word its label, or else the tier of the word that it is an
// inflection of, or else the tier of its size. A form that SCOWL files well above
// its base is too odd to follow it.
func rank(sizes map[string]int, labelled map[string]wordlist.Rank) map[string]wordlist.Rank {
	tiers := make(map[string]wordlist.Rank, len(sizes))
	inherited := map[string]wordlist.Rank{}
	// A base is shorter than its inflections, so it is settled before them.
	for _, word := range slices.SortedFunc(maps.Keys(sizes), func(a, b string) int { return len(a) - len(b) }) {
		own, isLabelled := labelled[word]
		fromBase, isInflection := inherited[word]
		switch {
		case isLabelled:
			tiers[word] = own
		case isInflection:
			tiers[word] = max(fromBase, min(tierOfSize(sizes[word]), wordlist.Everyday))
			continue
		default:
			tiers[word] = tierOfSize(sizes[word])
		}
		if len(word) < shortestBase {
			continue
		}
		for _, form := range append(plurals(word), verbForms(word)...) {
			size, known := sizes[form]
			isOdd := size > max(sizes[word], smallSize)
			// "During" owes nothing to "dure".
			isUnrelated := size < sizes[word] && tiers[word] > tierOfSize(size)
			if !known || isOdd || isUnrelated {
				continue
			}
			if other, seen := inherited[form]; !seen || tiers[word] < other {
				inherited[form] = tiers[word]
			}
		}
	}
	return tiers
}

func tierOfSize(size int) wordlist.Rank {
	switch {
	case size <= commonestSize:
		return wordlist.Basic
	case size <= learnerSize:
		return wordlist.Familiar
	case size <= largeSize:
		return wordlist.Uncommon
	}
	return wordlist.Rare
}

// expand returns, sorted, the words that a filter's entries cover: their forms
// and the plural of their stem, and the known words that match an entry with a
// "*". An entry that starts with "!" spares the words that match it.
func expand(entries []string, sizes map[string]int) []string {
	var words, patterns []string
	for _, entry := range entries {
		if strings.ContainsAny(entry, "!*") {
			patterns = append(patterns, entry)
		} else {
			spelled := forms(entry)
			words = append(append(words, spelled...), plurals(spelled[0])...)
		}
	}
	for word := range sizes {
		if caught, _ := pattern.Match(patterns, word); caught {
			words = append(words, word)
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		_, spared := pattern.Match(patterns, word)
		return spared
	})
	slices.Sort(words)
	return slices.Compact(words)
}
