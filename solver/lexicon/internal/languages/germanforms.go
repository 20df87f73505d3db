package main

import (
	"regexp"
	"strings"
)

var (
	// lastVowel matches the vowel that takes an umlaut in a plural.
	lastVowel = regexp.MustCompile(`(au|[aou])[^aeiouäöü]*(e[lnr])?$`)
	umlauts   = strings.NewReplacer("au", "äu", "a", "ä", "o", "ö", "u", "ü")
)

// germanForms returns the regular forms that a headword may have. Most are not words.
func germanForms(h headword) []string {
	var forms []string
	add := func(start, endings string) {
		forms = append(forms, start)
		for ending := range strings.FieldsSeq(endings) {
			forms = append(forms, start+ending)
		}
	}
	switch word := h.spelling; h.class {
	case "adj":
		for _, degree := range []string{"", "er", "st", "est"} {
			add(strings.TrimSuffix(word, "e")+degree, "e em en er es")
		}
	case "v":
		add(strings.TrimSuffix(strings.TrimSuffix(word, "n"), "e"), "e st est t et te ten test tet ete eten end nd")
	case "n":
		add(word, "s es e en n")
		if plural := lastVowel.ReplaceAllStringFunc(word, umlauts.Replace); plural != word {
			add(plural, "e en n er ern")
		}
		switch {
		case strings.HasSuffix(word, "in"):
			add(word, "nen")
		case strings.HasSuffix(word, "s"):
			add(word, "se sen ses")
		case strings.HasSuffix(word, "er"):
			add(word, "in innen")
		case h.gender == "neut":
			add(word, "er ern")
		}
		for _, latin := range []string{"um", "us", "is", "a", "o"} {
			if start, found := strings.CutSuffix(word, latin); found {
				forms = append(forms, start+"en")
			}
		}
	}
	return forms
}

// markClippedVerbs keeps bare stems such as werd and kenn out of puzzles. A stem
// that is a word of its own too, such as fast or Lauf, stays.
func markClippedVerbs(v *vocabulary, verbs []paradigm, headwords []headword) {
	isHeadword := map[string]bool{}
	for _, h := range headwords {
		isHeadword[h.spelling] = true
	}
	for _, p := range verbs {
		stem := reformed(strings.TrimSuffix(p.lemma, "en"))
		if w := v.words[v.letters.Fold(stem)]; w != nil && !w.isBase && w.spelling == stem && !isHeadword[stem] && len(w.lemmas) == 1 {
			w.isExtra = true
		}
	}
}
