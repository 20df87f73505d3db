package main

import (
	"bytes"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

// readRanks returns the accepted words of a list's file, folded.
func readRanks(code string, list []byte) (map[string]wordlist.Rank, error) {
	ranks := map[string]wordlist.Rank{}
	if code == "en" {
		words := wordlist.InPlace(string(list))
		for word := range words.All() {
			ranks[word] = words.Rank(word)
		}
		return ranks, nil
	}
	letters := alphabet.ForBuiltIn(code)
	_, err := packed.Read(bytes.NewReader(list), func(spelling []byte, kind packed.Kind, rank wordlist.Rank) {
		if kind != packed.Refused && kind != packed.Stem {
			ranks[letters.Fold(string(spelling))] = rank
		}
	})
	return ranks, err
}

// differences returns the sorted entries that turn now into before. A word that is now refused stays out.
func differences(before map[string]wordlist.Rank, now *lexicon.Lexicon) (entries []packed.Entry) {
	for word, rank := range before {
		if lexicon.Familiarity(rank) != now.Familiarity(word) && !now.Offensive(word) {
			entries = append(entries, packed.Entry{Spelling: word, Kind: packed.Plain, Rank: rank})
		}
	}
	for letters := range wordlist.MaxLetters + 1 {
		for word := range now.Words(letters) {
			if before[word] == wordlist.Absent {
				entries = append(entries, packed.Entry{Spelling: word, Kind: packed.Absent, Rank: wordlist.Rare})
			}
		}
	}
	slices.SortFunc(entries, func(a, b packed.Entry) int { return strings.Compare(a.Spelling, b.Spelling) })
	return entries
}
