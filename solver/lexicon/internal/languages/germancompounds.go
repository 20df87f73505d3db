package main

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	particles = strings.Fields(`ab an auf aus bei dabei dar davon dazu durch ein fest fort her heraus herein herum hin
		hinaus hinein hinzu los mit nach raus rein rum runter um vor voran voraus vorbei weg weiter wieder zu zurück zusammen`)
	// nameEnds mostly end the names of places and people.
	nameEnds = strings.Fields(`bach berg bergs burg burgs burger dorf feld felder furt gang hard hart hausen heim horst
		kirchen land landes lands mann manns meier stadt stein tal wald`)
)

// addGermanCompounds adds the words in use that join two nouns, or a particle and a verb.
// The source lacks even Krankenhaus. They get no base form, and so are never everyday.
func addGermanCompounds(v *vocabulary, nouns, verbs []paradigm) {
	const leastSeen zipf = 200
	nounForms, verbForms := lowerForms(nouns), lowerForms(verbs)
	var compounds []string
	for seen, frequency := range v.frequencies {
		if frequency < leastSeen {
			continue
		}
		if spelling, found := particleVerb(seen, verbForms); found {
			compounds = append(compounds, spelling)
		} else if spelling, found := nounPair(seen, nounForms); found {
			first, size := utf8.DecodeRuneInString(spelling)
			compounds = append(compounds, string(unicode.ToUpper(first))+spelling[size:])
		}
	}
	for _, spelling := range compounds {
		if v.words[v.letters.Fold(spelling)] == nil {
			v.add(form{spelling: spelling})
		}
	}
}

// lowerForms maps each form as wordfreq writes it to its spelling in lower case.
func lowerForms(paradigms []paradigm) map[string]string {
	forms := map[string]string{}
	for _, p := range paradigms {
		for _, spelling := range p.all() {
			spelling = strings.ToLower(reformed(spelling))
			key := strings.ReplaceAll(spelling, "ß", "ss")
			forms[key] = max(forms[key], spelling) // ß sorts after s
		}
	}
	return forms
}

func particleVerb(word string, verbForms map[string]string) (string, bool) {
	const shortestVerb = 5
	for _, particle := range particles {
		for _, start := range []string{particle, particle + "zu"} {
			if rest, found := strings.CutPrefix(word, start); found && len(rest) >= shortestVerb && verbForms[rest] != "" {
				return start + verbForms[rest], true
			}
		}
	}
	return "", false
}

func nounPair(word string, nounForms map[string]string) (string, bool) {
	const shortestNoun = 4
	for at := shortestNoun; at <= len(word)-shortestNoun; at++ {
		first, last := nounForms[word[:at]], nounForms[word[at:]]
		if linked := nounForms[word[:at-1]]; first == "" && linked != "" && word[at-1] == 's' {
			first = linked + "s"
		}
		if first != "" && last != "" && !slices.Contains(nameEnds, last) {
			return first + last, true
		}
	}
	return "", false
}
