package main

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

var adjectiveEndings = []string{"", "e", "em", "en", "er", "es"}

// readGerman adds the regular forms that the packages lack, where they are in use, and then Wiktionary's words.
func readGerman(sources fs.FS, v *vocabulary) error {
	nouns, nounsErr := readParadigms(sources, "german", "words")
	verbs, verbsErr := readParadigms(sources, "german", "verbs")
	adjectives, adjectivesErr := readParadigms(sources, "german", "adjectives")
	headwords, spellings, wiktionaryErr := readWiktionary(sources)
	for _, p := range slices.Concat(nouns, verbs, adjectives) {
		for _, spelling := range p.all() {
			v.add(form{reformed(spelling), reformed(p.lemma), spelling == p.lemma})
		}
	}
	addEndings := func(start, lemma string, endings ...string) {
		for _, ending := range endings {
			v.addIfSeen(reformed(start+ending), reformed(lemma))
		}
	}
	for _, p := range adjectives {
		for _, degree := range []string{"er", "st", "est"} {
			addEndings(strings.TrimSuffix(p.lemma, "e")+degree, p.lemma, adjectiveEndings...)
		}
	}
	for _, p := range verbs {
		for _, participle := range slices.Concat(p.forms["PA1"], p.forms["PA2"]) {
			addEndings(participle, p.lemma, adjectiveEndings...)
		}
		addEndings(strings.TrimSuffix(p.lemma, "en"), p.lemma, "", "e")
	}
	for _, p := range nouns {
		if slices.ContainsFunc(p.forms["SIN"], func(s string) bool { return s == p.lemma+"s" || s == p.lemma+"es" }) {
			addEndings(p.lemma, p.lemma, "s", "es")
		}
	}
	// The source also lists die Neue and der Gute as nouns, but players read them as adjectives.
	for _, p := range adjectives {
		if w := v.words[v.letters.Fold(reformed(p.lemma))+"e"]; w != nil {
			w.isBase = false
		}
	}
	addGermanCompounds(v, nouns, verbs)
	addGermanHeadwords(v, headwords, spellings)
	markClippedVerbs(v, verbs, headwords)
	for folded := range v.words {
		if sharp := strings.Replace(folded, "ss", "ß", 1); sharp != folded && v.words[sharp] != nil && !twoWords.MatchString(folded) {
			delete(v.words, folded) // the Swiss spelling, which players' typing reaches anyway
		}
	}
	return errors.Join(nounsErr, verbsErr, adjectivesErr, wiktionaryErr)
}

var (
	// longVowel matches the ends of the stems that keep their ß since 1996.
	longVowel = regexp.MustCompile(`(?i)(ei|ie|[aäe]u|f[uü]|gr[uüoö]|st[oö]|bl[oö]|kl[oö]|m[aä]|sp[aä]|str[aä]|sü|b[uü]|^(ver|be)?ru|` +
		`^so|gefä|s[aä]|fr[aä]|verg[aä]|^(auf|mit)?[aä]|(?-i:^(Fl|Sch)o))ß$`)
	// twoWords matches those that are other words with ß, such as Masse and Maße.
	twoWords = regexp.MustCompile(`mass|^buss|^russ|fl[oö]ss|sch[oö]ss|^müss|^muss|^ass|sass`)
)

// reformed writes ss for the ß of an old spelling such as muß. Before a vowel, ß did not change.
func reformed(spelling string) string {
	parts := strings.SplitAfter(spelling, "ß")
	for i, part := range parts[:len(parts)-1] {
		if !longVowel.MatchString(part) && strings.IndexAny(parts[i+1], "ei") != 0 {
			parts[i] = strings.TrimSuffix(part, "ß") + "ss"
		}
	}
	return strings.Join(parts, "")
}
