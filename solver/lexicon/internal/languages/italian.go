package main

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// italianDictionaries are FreeDict's from Italian that are not under the GPL.
var italianDictionaries = strings.Fields("bul ell fin ind jpn lit nor pol por rus spa swe tur")

// readItalian adds FreeDict's headwords to Morph-it!, and the regular forms that both lack, where they are in use.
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
		for _, spelling := range slices.Concat(italianVerbForms(p.lemma), italianTenses(p.lemma)) {
			v.addIfSeen(spelling, p.lemma)
		}
	}
	for _, p := range adjectives {
		for _, spelling := range italianAdjectiveForms(p) {
			v.addIfSeen(spelling, p.lemma)
		}
	}
	for _, p := range nouns {
		if strings.HasSuffix(p.lemma, "ia") { // the package lacks such plurals as piogge and tracce
			for _, spelling := range italianPlurals(p.lemma) {
				v.addIfSeen(spelling, p.lemma)
			}
		}
	}
	headwords, headwordsErr := readHeadwords(sources, "ita", italianDictionaries...)
	addItalianHeadwords(v, headwords)
	return errors.Join(nounsErr, verbsErr, adjectivesErr, headwordsErr)
}

func addItalianHeadwords(v *vocabulary, headwords []headword) {
	headwords = slices.DeleteFunc(headwords, func(h headword) bool {
		return !isLower(h.spelling) || !slices.Contains([]string{"n", "v", "adj", "adv", "numeral", "conjunction", "interjection"}, h.class)
	})
	for _, h := range headwords {
		if v.words[v.letters.Fold(h.spelling)] == nil {
			v.add(form{h.spelling, h.spelling, true})
		}
	}
	for _, h := range headwords {
		var forms []string
		switch root, isMasculine := strings.CutSuffix(h.spelling, "o"); {
		case h.class == "v":
			forms = slices.Concat(italianVerbForms(h.spelling), italianTenses(h.spelling))
		case h.class == "adj" && isMasculine:
			forms = slices.Concat(italianPlurals(h.spelling), italianPlurals(root+"a"), []string{root + "a"})
		case h.gender == "masc" && strings.HasSuffix(h.spelling, "ma"):
			forms = []string{strings.TrimSuffix(h.spelling, "a") + "i"}
		case h.class == "adj", h.class == "n":
			forms = italianPlurals(h.spelling)
		}
		for _, spelling := range forms {
			v.addIfSeen(spelling, h.spelling)
		}
	}
}
