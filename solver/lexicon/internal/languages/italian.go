package main

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// pronouns are those that join the end of a verb.
var pronouns = strings.Fields(`mi ti si ci vi lo la li le ne gli melo mela meli mele mene telo tela teli tele tene
	selo sela seli sele sene celo cela cene velo vela vene glielo gliela glieli gliele gliene`)

// readItalian adds the regular forms that the packages lack, where they are in use.
func readItalian(sources fs.FS, v *vocabulary) error {
	nouns, nounsErr := readParadigms(sources, "italian", "words")
	verbs, verbsErr := readParadigms(sources, "italian", "verbs")
	adjectives, adjectivesErr := readParadigms(sources, "italian", "adjectives")
	for _, p := range slices.Concat(nouns, verbs, adjectives) {
		for _, spelling := range p.all() {
			if isLower(spelling) {
				v.add(form{spelling, p.lemma, spelling == p.lemma})
			}
		}
	}
	for _, p := range verbs {
		for _, spelling := range italianVerbForms(p.lemma) {
			v.addIfSeen(spelling, p.lemma)
		}
	}
	for _, p := range adjectives {
		for _, spelling := range italianAdjectiveForms(p) {
			v.addIfSeen(spelling, p.lemma)
		}
	}
	return errors.Join(nounsErr, verbsErr, adjectivesErr)
}

// italianVerbForms returns the short infinitive and the gerund, and forms with a pronoun.
func italianVerbForms(infinitive string) []string {
	// A short root plus a pronoun spells too many names.
	const shortestRoot = 4
	if len(infinitive) < len("fare") {
		return nil
	}
	root, vowel := infinitive[:len(infinitive)-3], infinitive[len(infinitive)-3:][:1]
	gerund, command := root+"endo", root+"i"
	if vowel == "a" {
		gerund, command = root+"ando", root+"a"
	}
	short := strings.TrimSuffix(strings.TrimSuffix(infinitive, "re"), "r") + "r"
	hosts := []string{short, gerund, strings.TrimSuffix(root, "i") + "iamo", root + vowel + "te"}
	if len(root) >= shortestRoot {
		hosts = append(hosts, command)
	}
	forms := slices.Clone(hosts)
	for _, host := range hosts {
		for _, pronoun := range pronouns {
			forms = append(forms, host+pronoun)
		}
	}
	return forms
}

// italianAdjectiveForms returns superlatives and adverbs.
func italianAdjectiveForms(p paradigm) []string {
	var forms []string
	for _, plural := range p.forms["MP"] {
		for _, ending := range []string{"ssimo", "ssima", "ssimi", "ssime"} {
			forms = append(forms, plural+ending)
		}
	}
	for _, feminine := range p.forms["FS"] {
		forms = append(forms, feminine+"mente", strings.TrimSuffix(feminine, "e")+"mente")
	}
	return forms
}
