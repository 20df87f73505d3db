package main

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/labelfile"
)

const sampleAffixes = `NEEDAFFIX n
FORBIDDENWORD x
PFX R Y 1
PFX R 0 re .
PFX U Y 2
PFX U 0 0/S .
PFX U 0 kilo/Sn .
SFX V Y 3
SFX V er e/S [^g]er
SFX V er eons ger
SFX V er -t-il er
SFX S Y 1
SFX S 0 s .
`

func TestHunspellForms(t *testing.T) {
	for dic, want := range map[string]string{
		"lier/VR po:v": "lie lier lies relie relier relies",
		"manger/V":     "mangeons manger",
		"chat/Sn":      "chats",
		"volt/Un":      "kilovolts volt volts",
		"Paris/S":      "",
		"fote/Sx":      "",
	} {
		var got []string
		parseAffixes(sampleAffixes).expandAll(dic, func(_ stem, f form) { got = append(got, f.spelling) })
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%s gave %q, want %q", dic, got, want)
		}
	}
}

func FuzzHunspell(f *testing.F) {
	f.Add(sampleAffixes, "porter/VR\nchat/Sn")
	f.Add("FLAG long\nSFX Aa Y 1\nSFX Aa 0 s/Aa [", "a/Aa")
	f.Fuzz(func(t *testing.T, aff, dic string) {
		if len(aff)+len(dic) > 500 { // the forms grow with the cube of the rules
			t.Skip()
		}
		parseAffixes(aff).expandAll(dic, func(s stem, _ form) {
			if !isLower(s.spelling) {
				t.Errorf("the name %q was expanded", s.spelling)
			}
		})
	})
}

const sampleParadigms = `{"ankommen": {"G": "M", "PA2": ["angekommen", "ankommend"], "PRÄ": {"S": {"3": ["kommt", "an"]}}}}`

func TestParadigms(t *testing.T) {
	paradigms, err := parseParadigms([]byte(sampleParadigms))
	if err != nil || len(paradigms) != 1 {
		t.Fatal(paradigms, err)
	}
	if got := strings.Join(slices.Sorted(slices.Values(paradigms[0].all())), " "); got != "angekommen ankommen ankommend ankommt" {
		t.Error(got)
	}
}

func FuzzParadigms(f *testing.F) {
	f.Add([]byte(sampleParadigms))
	f.Fuzz(func(t *testing.T, data []byte) {
		paradigms, _ := parseParadigms(data)
		for _, p := range paradigms {
			if !slices.Contains(p.all(), p.lemma) {
				t.Errorf("%q is not among its own forms", p.lemma)
			}
		}
	})
}

func TestHeadwords(t *testing.T) {
	got := parseHeadwords("A preface\nDosis /ˈdoːzɪs/ <n, fem>\ndose\nMenge\nRoma //a// /b/ <pn>\nRome\nab und zu <adv>\n")
	want := []headword{{"Dosis", "n", "fem", "dose\nMenge\n"}, {"Roma", "pn", "", "Rome\n"}, {"ab und zu", "adv", "", ""}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// sampleFrequencies is the MessagePack of [{}, ["a"], ["b", "ss"]].
const sampleFrequencies = "\x93\x80\x91\xa1a\x92\xa1b\xa2ss"

func TestFrequencies(t *testing.T) {
	got, err := parseFrequencies(strings.NewReader(sampleFrequencies))
	if err != nil || !maps.Equal(got, frequencies{"a": 900, "b": 899, "ss": 899}) || got.of("ß") != 899 {
		t.Error(got, err)
	}
}

func FuzzFrequencies(f *testing.F) {
	f.Add([]byte(sampleFrequencies))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, err := parseFrequencies(bytes.NewReader(data)); (got == nil) == (err == nil) {
			t.Errorf("got %v with the error %v", got, err)
		}
	})
}

func FuzzLabels(f *testing.F) {
	f.Add("# a comment\nBär mord* !*gleich* sch[oö]n*", "mordfall")
	f.Add("gehen,ging [*", "ging")
	f.Fuzz(func(t *testing.T, text, word string) {
		entries, _ := labelfile.Entries(fstest.MapFS{"grim.txt": {Data: []byte(text)}}, "grim.txt")
		if forms, err := parseAdded(entries); err == nil && len(forms) < len(entries) {
			t.Errorf("%q gave only %v", entries, forms)
		}
		set, err := parseWordSet(entries, alphabet.ForBuiltIn("de"))
		if err == nil && set.has(word) && !set.words[word] && len(set.patterns) == 0 {
			t.Errorf("%q is in %v", word, set)
		}
	})
}
