package wordnet

import (
	"slices"
	"strings"
)

// part is a part of speech.
type part struct {
	name, file string
	endings    []ending
}

// ending is a regular inflection and the end of the base form that it replaces.
type ending struct{ inflected, base string }

func parts() []part {
	return []part{
		{"noun", "noun", []ending{
			{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"},
		}},
		{"verb", "verb", []ending{{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}}},
		{"adjective", "adj", []ending{{"er", "e"}, {"er", ""}, {"est", "e"}, {"est", ""}}},
		{"adverb", "adv", nil},
	}
}

// baseForms returns the word itself and whatever it is an inflection of.
func (db database) baseForms(p part, word string) ([]string, error) {
	forms := []string{word}
	// A word that only looks inflected, such as "bed", is its own exception.
	exceptions, err := db.search(p.file+".exc", word)
	if err != nil {
		return nil, err
	}
	for _, line := range exceptions {
		for form := range strings.FieldsSeq(line) {
			if !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
		}
	}
	if len(exceptions) > 0 || strings.HasSuffix(word, "ss") {
		return forms, nil
	}
	// The first rule that fits wins: "hoped" is from "hope", and not from "hop" too.
	for _, e := range p.endings {
		stem, found := strings.CutSuffix(word, e.inflected)
		if !found || len(stem+e.base) < 2 {
			continue
		}
		if lines, err := db.search("index."+p.file, stem+e.base); err != nil || len(lines) > 0 {
			return append(forms, stem+e.base), err
		}
	}
	return forms, nil
}
