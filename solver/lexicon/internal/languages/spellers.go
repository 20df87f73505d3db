package main

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"
)

func readFrench(sources fs.FS, v *vocabulary) error {
	return readHunspell(sources, "hunspell-fr-comprehensive/usr/share/hunspell/fr", func(_ stem, f form) { v.add(f) })
}

// readPortuguese keeps a long form only if it is in use, since there are millions.
func readPortuguese(sources fs.FS, v *vocabulary) error {
	const alwaysKept = 8 // letters
	return readHunspell(sources, "dictionary-pt/index", func(_ stem, f form) {
		if utf8.RuneCountInString(f.spelling) <= alwaysKept || v.frequencies.of(f.spelling) > 0 {
			v.add(f)
		}
	})
}

// readDutch takes the words of OpenTaal's list, and their base forms from its spelling dictionary.
func readDutch(sources fs.FS, v *vocabulary) error {
	list, err := fs.ReadFile(sources, "wdutch/usr/share/dict/dutch")
	if err != nil {
		return err
	}
	hasLemma := map[string]bool{}
	for line := range strings.Lines(string(list)) {
		if spelling := strings.TrimSpace(line); isLower(spelling) {
			hasLemma[spelling] = false
		}
	}
	err = readHunspell(sources, "hunspell-nl/usr/share/hunspell/nl", func(s stem, f form) {
		f.spelling = strings.ReplaceAll(f.spelling, "ĳ", "ij")
		if _, listed := hasLemma[f.spelling]; listed {
			hasLemma[f.spelling] = true
			f.isBase = f.isBase && (len(s.flags) == 0 || slices.ContainsFunc(s.flags, marksDutchBase))
			v.add(f)
		}
	})
	for spelling, done := range hasLemma {
		if !done {
			v.add(form{spelling: spelling, lemma: spelling})
		}
	}
	return errors.Join(err, addDutchAdjectives(sources, v))
}

// marksDutchBase is true of the flags of adjectives, nouns and infinitives. Other verb forms are stems too.
func marksDutchBase(flag string) bool { return flag == "Vi" || strings.ContainsAny(flag[:1], "ACYZ") }
