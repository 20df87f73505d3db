package main

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestGermanHeadwordsBringTheirFormsAndNoNames(t *testing.T) {
	headwords := slices.DeleteFunc(parseHeadwords("Kluft <n, fem>\n1. gouffre\nDosis <n, fem>\ndose\nkrumm <adj>\ntordu\n"+
		"Wien <n, neut>\nVienne\nPeter <n, masc>\npierre\nmännlicher Vorname\nBd <abbreviation>\ntome\n"),
		func(h headword) bool { return !isGermanWord(h) })
	spellings := map[string]bool{"Klüfte": true, "Dosen": true, "krumme": true, "Berlin": true, "gezackt": true, "nie": true}
	v := newVocabulary("de", frequencies{"berlin": 500, "gezackt": 200})
	addGermanHeadwords(v, headwords, spellings)
	if got := strings.Join(slices.Sorted(maps.Keys(v.words)), " "); got != "dosen dosis gezackt kluft klüfte krumm krumme" {
		t.Error(got)
	}
}

func TestDutchAdjectives(t *testing.T) {
	var got []string
	for _, f := range dutchAdjectives("Duits/AaAb\nParĳs/PN\nEuropees/Al\nAnnemiek/Aa\nrood/Aa\n") {
		got = append(got, f.spelling)
	}
	if want := "Duits Duitse Europees Europese"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestGermanAndDutchListsCountWordsThatTheyNeverAskFor(t *testing.T) {
	for code, c := range map[string]struct{ asked, unasked, absent string }{
		"de": {"fast mehr statt lauf", "werd kenn nutz nerz nerze tofu vokale klüfte", "berlin klaus asien lkw"},
		"nl": {"huis", "duits zweedse europese", "amsterdam annemiek oostenrijk"},
	} {
		language, _ := lexicon.FindLanguage(code)
		lex := language.Lexicon()
		for word := range strings.FieldsSeq(c.asked + " " + c.unasked + " " + c.absent) {
			in := func(list string) bool { return slices.Contains(strings.Fields(list), word) }
			if lex.Contains(word) == in(c.absent) || lex.IsEveryday(word) != in(c.asked) {
				t.Errorf("%s: %s: accepted %t, everyday %t", code, word, lex.Contains(word), lex.IsEveryday(word))
			}
		}
	}
}
