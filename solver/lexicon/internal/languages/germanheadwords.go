package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	// commonWord matches an entry whose first translation is in lower case, as no name's is.
	commonWord = regexp.MustCompile(`^[\d. ]*\p{Ll}`)
	// personalName matches an entry whose first definition is of a name.
	personalName = regexp.MustCompile(`^.*\n.*(Vor|Nach|Familien)name`)
)

// readWiktionary returns FreeDict's German headwords, and the set of Wiktionary's spellings, which is full of names.
func readWiktionary(sources fs.FS) ([]headword, map[string]bool, error) {
	headwords, headwordsErr := readHeadwords(sources, "deu", "fra", "pol", "rus", "spa", "swe")
	data, dataErr := fs.ReadFile(sources, "all-the-german-words/woerter.json")
	if err := errors.Join(headwordsErr, dataErr); err != nil {
		return nil, nil, err
	}
	var all []string
	err := json.Unmarshal(data, &all)
	spellings := make(map[string]bool, len(all))
	for _, spelling := range all {
		spellings[spelling] = true
	}
	return slices.DeleteFunc(headwords, func(h headword) bool { return !isGermanWord(h) }), spellings, err
}

// isGermanWord is false of names, abbreviations and parts of words.
func isGermanWord(h headword) bool {
	return !slices.Contains([]string{"pn", "abbreviation", "letter", "prefix", "suffix"}, h.class) &&
		commonWord.MatchString(h.text) && !personalName.MatchString(h.text)
}

// addGermanHeadwords adds each headword with the forms that Wiktionary confirms, and then
// Wiktionary's other words in use. Of those it takes only the kinds that cannot be names.
func addGermanHeadwords(v *vocabulary, headwords []headword, spellings map[string]bool) {
	const alwaysKept = 7 // bytes of a form that wordfreq has not seen
	// Long rare words are many. They are seldom on a board, and would slow the list's loading.
	isLongAndRare := func(f form) bool {
		const long, rare = 11, 250
		return utf8.RuneCountInString(f.spelling) >= long && v.frequencies.of(f.spelling) < rare
	}
	var forms []form
	for _, h := range headwords {
		lemma := reformed(h.spelling)
		forms = append(forms, form{lemma, lemma, true})
		for _, spelling := range germanForms(h) {
			if spellings[spelling] && (len(spelling) <= alwaysKept || v.frequencies.of(spelling) > 0) {
				forms = append(forms, form{spelling: reformed(spelling), lemma: lemma})
			}
		}
	}
	v.addExtras(slices.DeleteFunc(forms, isLongAndRare))
	forms = nil
	for spelling := range spellings {
		if v.frequencies.of(spelling) < leastSeen || !isLower(spelling) && !isAbstractNoun(spelling) {
			continue
		}
		if spelling = reformed(spelling); v.words[v.letters.Fold(spelling)] == nil {
			forms = append(forms, form{spelling: spelling, lemma: spelling})
		}
	}
	v.addExtras(slices.DeleteFunc(forms, isLongAndRare))
}

func isAbstractNoun(spelling string) bool {
	endings := []string{"ung", "heit", "keit", "schaft", "ität", "ismus"}
	return slices.ContainsFunc(endings, func(ending string) bool {
		return strings.HasSuffix(spelling, ending) || ending != "ung" && strings.HasSuffix(spelling, ending+"en")
	})
}
