package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/lexicon/internal/packed"
	"github.com/wordbot/wordbot/solver/rot13"
)

func labelsOf(files map[string]string) (labels, error) {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder["labels/de/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return readLabels(folder, "de")
}

func TestBuildAppliesLabels(t *testing.T) {
	l, err := labelsOf(map[string]string{
		"added.txt":     "Haus,Häuser Mord,Morde Horst Alp dpa Masse Maße Unwort,Unworte,beides gut,beides Pfuiwort Pfuiwohl team",
		"dropped.txt":   "dpa",
		"grim.txt":      "mord",
		"uncommon.txt":  "horst",
		"familiar.txt":  "alp",
		"refused.rot13": rot13.Rotate("unwort pfui* !pfuiwohl"),
	})
	if err != nil {
		t.Fatal(err)
	}
	common := frequencies{}
	for _, f := range l.added {
		common[strings.ToLower(f.spelling)] = 400
	}
	v := newVocabulary("de", common)
	v.amend(l)
	var got []string
	for _, e := range build(v, l, limits{}, frequencies{"team": 600}) {
		if e.Kind == packed.Refused || e.Kind == packed.Stem {
			e.Spelling = rot13.Rotate(e.Spelling)
		}
		got = append(got, fmt.Sprintf("%s%c%d", e.Spelling, e.Kind, e.Rank))
	}
	want := []string{
		"Alp 3", "beides~5", "gut 1", "Haus 1", "Horst 4", "Häuser+1", "Masse 1", "Maße 3", "Mord!3", "Morde!3", "Pfuiwohl 1", "team 3",
		"pfuiwort-5", "unwort-5", "unworte-5", "pfui**5", "!pfuiwohl*5",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAFrequentFormOfARareBase(t *testing.T) {
	english := frequencies{"charles": 470, "too": 590}
	v := newVocabulary("pt", frequencies{"janela": 460, "charles": 440, "too": 390, "janelou": 250, "passatempo": 460})
	for _, tc := range []struct {
		spelling, lemma string
		place           int
		want            wordlist.Rank
	}{
		{"janela", "janelar", 100, wordlist.Basic},
		{"janelou", "janelar", 40_000, wordlist.Uncommon},
		{"charles", "charlar", 100, wordlist.Uncommon},
		{"too", "toar", 100, wordlist.Uncommon},
		{"passatempo", "", 100, wordlist.Familiar},
	} {
		v.add(form{spelling: tc.spelling, lemma: tc.lemma})
		if got := v.rank(tc.spelling, tc.place, limits{}, english); got != tc.want {
			t.Errorf("%s has the rank %d, want %d", tc.spelling, got, tc.want)
		}
	}
}

func TestWrongLabelsAreRefused(t *testing.T) {
	for _, files := range []map[string]string{
		{},
		{"refused.rot13": "", "grim.txt": "a1"},
		{"refused.rot13": "[*"},
		{"refused.rot13": "", "added.txt": "a,,b"},
		{"refused.rot13": "", "grim.txt": "tod", "everyday.txt": "Tod"},
	} {
		if _, err := labelsOf(files); err == nil {
			t.Errorf("%q was read", files)
		}
	}
}

func TestGermanSpellingIsReformed(t *testing.T) {
	for old, want := range map[string]string{"muß": "muss", "läßt": "lässt", "Fuß": "Fuß", "groß": "groß", "heißt": "heißt", "Straße": "Straße"} {
		if got := reformed(old); got != want {
			t.Errorf("%s gave %s, want %s", old, got, want)
		}
	}
}

func TestGermanCompounds(t *testing.T) {
	v := newVocabulary("de", frequencies{"fussball": 400, "arbeitsplatz": 400, "mitzukommen": 300, "wolfsburg": 400, "ballplatz": 100})
	nouns := []paradigm{{lemma: "Fuß"}, {lemma: "Ball"}, {lemma: "Arbeit"}, {lemma: "Platz"}, {lemma: "Wolf"}, {lemma: "Burg"}}
	addGermanCompounds(v, nouns, []paradigm{{lemma: "kommen"}})
	if len(v.words) != 3 || v.words["fußball"] == nil || v.words["arbeitsplatz"] == nil || v.words["mitzukommen"] == nil {
		t.Error(v.words)
	}
}

func TestCommittedListsAgreeWithTheirLabels(t *testing.T) {
	for code := range recipes {
		list, listErr := os.ReadFile("../../lists/" + code + ".gz")
		committed, committedErr := os.ReadFile("../../lists/" + code + ".sum")
		sum, sumErr := checksum(labelFiles, code, list)
		l, labelsErr := readLabels(labelFiles, code)
		if err := errors.Join(listErr, committedErr, sumErr, labelsErr); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(bytes.TrimSpace(sum), bytes.TrimSpace(committed)) {
			t.Errorf("%s.gz was not made from these labels; run go generate", code)
		}
		language, _ := lexicon.FindLanguage(code)
		lex := language.Lexicon()
		for name, c := range map[string]struct {
			labelled wordSet
			holds    func(word string) bool
		}{
			"dropped":  {l.dropped, func(string) bool { return false }},
			"refused":  {l.refused, l.crude.has},
			"crude":    {l.crude, lex.CrudeWords().Contains},
			"grim":     {l.grim, func(word string) bool { return !lex.IsEveryday(word) }},
			"familiar": {l.familiar, func(word string) bool { return lex.Familiarity(word) >= lexicon.Familiar }},
			"uncommon": {l.uncommon, func(word string) bool { return lex.Familiarity(word) >= lexicon.Uncommon }},
			"base":     {l.base, func(word string) bool { return !lex.IsInflection(word) }},
		} {
			for word := range c.labelled.words {
				if lex.Contains(word) && c.labelled.has(word) && !c.holds(word) {
					t.Errorf("%s: the list does not follow the label %s of %s", code, name, word)
				}
			}
		}
	}
}

// This also catches a change to the generator, but needs wordfreq, which only conda-forge and PyPI have.
func TestSourcesGiveTheCommittedLists(t *testing.T) {
	sources := os.Getenv(sourcesVariable)
	if sources == "" {
		t.Skip(sourcesVariable + " is not set")
	}
	for code := range recipes {
		list, err := generate(os.DirFS(sources), os.DirFS("../../lists"), code)
		if err != nil {
			t.Fatal(err)
		}
		if committed, _ := os.ReadFile("../../lists/" + code + ".gz"); !bytes.Equal(list, committed) {
			t.Errorf("%s.gz is out of date; run go generate", code)
		}
	}
}
