package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/meaning"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// source returns a folded word's senses, uncut, the commonest first.
type source func(word string) ([]meaning.Meaning, error)

func openSource(folder string, language *lexicon.Language) (source, error) {
	if language.Code() == "en" {
		return openWordNet(filepath.Join(folder, "wordnet"))
	}
	return openFreeDict(filepath.Join(folder, "dictd"), language)
}

// openWordNet chooses among the parts of speech by how often WordNet's sample of texts uses each.
func openWordNet(folder string) (source, error) {
	dictionary, err := wordnet.Load(folder)
	if err != nil {
		return nil, err
	}
	uses, err := readUses(filepath.Join(folder, "cntlist.rev"))
	return func(word string) (senses []meaning.Meaning, err error) {
		entries, err := dictionary.Lookup(word)
		weight := func(e wordnet.Entry) int {
			// A word on its own is sooner taken for a noun than it is in running text.
			const nounWeight = 4
			switch count := uses[[2]string{e.Lemma, e.Part}]; {
			case (e.Lemma == word) != (entries[0].Lemma == word):
				return -1
			case e.Part == "noun":
				return nounWeight * count
			case e.Part == "adjective":
				return count + 1 // an unused noun is often made from one, as "the needy" is
			default:
				return count
			}
		}
		for _, e := range slices.SortedStableFunc(slices.Values(entries), func(a, b wordnet.Entry) int { return weight(b) - weight(a) }) {
			for _, text := range e.Meanings {
				senses = append(senses, meaning.Meaning{Lemma: e.Lemma, Part: e.Part, Text: text})
			}
		}
		return senses, err
	}, err
}

// readUses sums lines such as "cat%1:05:00:: 1 18" by lemma and part of speech.
func readUses(name string) (map[[2]string]int, error) {
	parts := map[byte]string{'1': "noun", '2': "verb", '3': "adjective", '4': "adverb", '5': "adjective"}
	text, err := os.ReadFile(name)
	uses := map[[2]string]int{}
	for line := range strings.Lines(string(text)) {
		lemma, rest, _ := strings.Cut(line, "%")
		if fields := strings.Fields(rest); len(fields) == 3 {
			count, _ := strconv.Atoi(fields[2])
			uses[[2]string{lemma, parts[rest[0]]}] += count
		}
	}
	return uses, err
}

// openFreeDict takes the sense that was translated into the most languages for the commonest.
func openFreeDict(folder string, language *lexicon.Language) (source, error) {
	dictionary, err := freedict.Load(folder, language)
	return func(word string) (senses []meaning.Meaning, err error) {
		entries, err := dictionary.Lookup(language, word)
		votes := map[meaning.Meaning]int{}
		for _, e := range entries {
			if e.Lemma != strings.ToLower(e.Lemma) && e.Lemma != language.Lexicon().Spelling(word) && language.Code() != "de" {
				continue // a name
			}
			for i, text := range e.Meanings {
				m := meaning.Meaning{Lemma: e.Lemma, Part: string(e.Part), Text: text}
				if !slices.Contains(senses, m) {
					senses = append(senses, m)
				}
				// The likeliest headword stays first, and a dictionary's first sense counts double.
				if e.Inflected == entries[0].Inflected && (e.Inflected || e.Lemma == entries[0].Lemma) {
					votes[m] += 2 - min(i, 1)
				}
			}
		}
		slices.SortStableFunc(senses, func(a, b meaning.Meaning) int { return votes[b] - votes[a] })
		return senses, err
	}, err
}
