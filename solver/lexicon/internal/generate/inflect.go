package main

import (
	"regexp"
	"strings"
)

var (
	endsInHiss       = regexp.MustCompile(`(s|x|z|ch|sh)$`)
	endsInConsonantY = regexp.MustCompile(`[^aeiou]y$`)
	endsInShortVowel = regexp.MustCompile(`(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$`)
	isOneSyllable    = regexp.MustCompile(`^[^aeiou]*(qu)?[aeiou][^aeiou]$`)
)

// plurals returns the regular spellings of word with -s. Like verbForms, it
// knows no parts of speech, so not all of them are words.
func plurals(word string) []string {
	switch {
	case endsInConsonantY.MatchString(word):
		return []string{word[:len(word)-1] + "ies"}
	case endsInHiss.MatchString(word):
		return []string{word + "es"}
	case strings.HasSuffix(word, "o"):
		return []string{word + "s", word + "es"}
	}
	return []string{word + "s"}
}

// verbForms returns the regular spellings of word with -ed and -ing.
func verbForms(word string) []string {
	stem, doubled := word[:len(word)-1], word+word[len(word)-1:]
	switch {
	case endsInConsonantY.MatchString(word):
		return []string{stem + "ied", word + "ing"}
	case strings.HasSuffix(word, "ee"):
		return []string{word + "d", word + "ing"}
	case strings.HasSuffix(word, "ie"):
		return []string{word + "d", word[:len(word)-2] + "ying"}
	case strings.HasSuffix(word, "e"):
		return []string{word + "d", stem + "ing"}
	case !endsInShortVowel.MatchString(word):
		return []string{word + "ed", word + "ing"}
	case isOneSyllable.MatchString(word):
		return []string{doubled + "ed", doubled + "ing"}
	}
	// Doubling depends on stress and country: visited, admitted, travel(l)ed.
	return []string{word + "ed", word + "ing", doubled + "ed", doubled + "ing"}
}
