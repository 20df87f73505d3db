package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func spellingsOf(v *vocabulary) string {
	var spellings []string
	for w := range maps.Values(v.words) {
		spellings = append(spellings, w.spelling+"<"+strings.Join(w.lemmas, ","))
	}
	slices.Sort(spellings)
	return strings.Join(spellings, " ")
}

func TestItalianHeadwordsGetTheFormsInUse(t *testing.T) {
	v := newVocabulary("it", frequencies{"capre": 300, "felci": 200, "opaca": 200, "opachi": 200, "svapato": 200, "aceta": 200})
	addItalianHeadwords(v, []headword{
		{spelling: "capra", class: "n"}, {spelling: "felce", class: "n"}, {spelling: "aceto", class: "n"},
		{spelling: "opaco", class: "adj"}, {spelling: "svapare", class: "v"},
		{spelling: "Roma", class: "n"}, {spelling: "ismo", class: "suffix"},
	})
	const want = "aceto<aceto capra<capra capre<capra felce<felce felci<felce opaca<opaco opachi<opaco opaco<opaco svapare<svapare svapato<svapare"
	if got := spellingsOf(v); got != want {
		t.Error(got)
	}
}

func TestSpanishDiminutives(t *testing.T) {
	for word, want := range map[string]string{
		"gato": "gatito", "vaca": "vaquita", "amigo": "amiguito", "taza": "tacita", "cafe": "cafecito",
		"luz": "lucecita", "arbol": "arbolito", "camion": "camioncito", "flor": "florecita",
	} {
		if got := spanishDiminutives(word); !slices.Contains(got, want) {
			t.Errorf("%s gave %q, without %s", word, got, want)
		}
	}
}

func TestSpanishGameWordsAreThoseInUse(t *testing.T) {
	v := newVocabulary("es", frequencies{"pibe": 400, "pibes": 380, "bacán": 250, "bacan": 200, "henry": 420, "jaja": 500})
	addSpanishGameWords(v, []string{"pibe", "pibes", "bacan", "henry", "abacero"}, frequencies{"henry": 460})
	if got := spellingsOf(v); got != "bacán<bacan pibe<pibe pibes<pibe" {
		t.Error(got)
	}
}
