package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
)

//go:embed labels
var labelFiles embed.FS

type set map[string]bool

// hasAny reports whether any of the words is in the set.
func (s set) hasAny(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

// labels holds one language's files, with their words folded. docs/languages.md says what each is for.
type labels struct {
	added                        []form
	dropped, inflected           set
	everyday, familiar, uncommon set
	grim, crude, refused         set
	stems                        []string // the patterns among the refused
}

func readLabels(files fs.FS, code string) (labels, error) {
	var problems []error
	letters := alphabet.ForBuiltIn(code)
	entries := func(name string) []string {
		text, err := fs.ReadFile(files, path.Join("labels", code, name))
		problems = append(problems, err)
		return parseEntries(string(text), path.Ext(name) == ".rot13")
	}
	var l labels
	words := func(name string) set {
		words := set{}
		for _, entry := range entries(name) {
			word, isWord := letters.Word(entry)
			_, err := path.Match(word, "")
			switch {
			case isWord:
				words[word] = true
			case name == "refused.rot13" && strings.ContainsAny(word, "*!") && err == nil:
				l.stems = append(l.stems, word)
			default:
				problems = append(problems, fmt.Errorf("%s: %q is not a word", name, entry))
			}
		}
		return words
	}
	l.dropped, l.inflected = words("dropped.txt"), words("inflected.txt")
	l.everyday, l.familiar, l.uncommon = words("everyday.txt"), words("familiar.txt"), words("uncommon.txt")
	l.grim, l.crude, l.refused = words("grim.txt"), words("crude.rot13"), words("refused.rot13")
	for _, entry := range entries("added.txt") {
		forms := strings.Split(entry, ",")
		for _, spelling := range forms {
			if !alphabet.IsLetters(spelling) {
				problems = append(problems, fmt.Errorf("added.txt: %q is not a word", spelling))
			}
			l.added = append(l.added, form{spelling, forms[0], spelling == forms[0]})
		}
	}
	for word := range l.everyday {
		if l.familiar[word] || l.uncommon[word] || l.dropped[word] || l.grim[word] || l.crude[word] || l.refused[word] {
			problems = append(problems, fmt.Errorf("everyday.txt: %q has another label too", word))
		}
	}
	return l, errors.Join(problems...)
}

// parseEntries splits a file at spaces and line ends. A comment starts with #, and is never in ROT13.
func parseEntries(text string, inROT13 bool) []string {
	var entries []string
	for line := range strings.Lines(text) {
		if line, _, _ = strings.Cut(line, "#"); inROT13 {
			line = packed.ROT13(line)
		}
		entries = append(entries, strings.Fields(line)...)
	}
	return entries
}
