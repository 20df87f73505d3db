package wordnet

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/wordnet/wordnettest"
)

func tiny(t testing.TB) string {
	return wordnettest.Write(t, []wordnettest.Sense{
		{Part: "noun", Word: "ethnic_slur", Gloss: "a label"},
		{Part: "noun", Word: "obscenity", Gloss: "another label"},
		{Part: "noun", Word: "slang", Gloss: "a harmless label"},
		{Part: "noun", Word: "are", Gloss: "a patch of land"},
		{Part: "noun", Word: "axe", Gloss: "a chopper", Irregular: []string{"axes"}},
		{Part: "noun", Word: "axis", Gloss: "a middle line", Irregular: []string{"axes"}},
		{Part: "noun", Word: "cat", Gloss: `a pet that purrs; "the cat sat"; "cats nap"`, Attested: true},
		{Part: "noun", Word: "cat", Gloss: "a jazz fan", Usage: "slang"},
		{Part: "noun", Word: "CAT", Gloss: "a kind of scan"},
		{Part: "noun", Word: "cat", Gloss: "an insult", Usage: "ethnic_slur"},
		{Part: "noun", Word: "cat", Gloss: "a disparaging term for a rival"},
		{Part: "noun", Word: "cat", Gloss: "a person of Martian descent"},
		{Part: "noun", Word: "mouse", Gloss: "a small squeaker", Irregular: []string{"mice"}},
		{Part: "noun", Word: "pony", Gloss: "a small horse"},
		{Part: "noun", Word: "rose", Gloss: "a thorny flower", Attested: true},
		{Part: "noun", Word: "zoo", Gloss: "an animal park"},
		{Part: "verb", Word: "be", Gloss: "exist", Attested: true, Irregular: []string{"are"}},
		{Part: "verb", Word: "bed", Gloss: "plant out", Irregular: []string{"bed"}},
		{Part: "verb", Word: "cat", Gloss: "do something rude", Usage: "obscenity"},
		{Part: "verb", Word: "hop", Gloss: "jump on one leg", Irregular: []string{"hopped"}},
		{Part: "verb", Word: "hope", Gloss: "wish"},
		{Part: "verb", Word: "rise", Gloss: "go up", Attested: true, Irregular: []string{"rose"}},
		{Part: "verb", Word: "rise", Gloss: "get up", Attested: true},
		{Part: "adj", Word: "tall(a)", Gloss: "reaching high"},
		{Part: "adv", Word: "soon", Gloss: "in a while"},
	}...)
}

func describe(t *testing.T, d *Dictionary, word string) string {
	t.Helper()
	entries, err := d.Lookup(word)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, e := range entries {
		lines = append(lines, fmt.Sprintf("%s %s: %s", e.Part, e.Lemma, strings.Join(e.Meanings, " + ")))
	}
	return strings.Join(lines, " | ")
}

func TestLookup(t *testing.T) {
	d := Open(tiny(t))
	for word, want := range map[string]string{
		"cat":     "noun cat: a pet that purrs + a jazz fan",
		"cats":    "noun cat: a pet that purrs + a jazz fan",
		"mice":    "noun mouse: a small squeaker",
		"ponies":  "noun pony: a small horse",
		"axes":    "noun axe: a chopper | noun axis: a middle line",
		"hoped":   "verb hope: wish",
		"hopped":  "verb hop: jump on one leg",
		"bed":     "verb bed: plant out",
		"tallest": "adjective tall: reaching high",
		"soon":    "adverb soon: in a while",
		"are":     "verb be: exist | noun are: a patch of land",
		"rose":    "noun rose: a thorny flower | verb rise: go up + get up",
		"zoo":     "noun zoo: an animal park",
		"a":       "", "ca": "", "zzz": "", "größe": "", "": "",
	} {
		if got := describe(t, d, word); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}

func TestOpen(t *testing.T) {
	home := t.TempDir()
	if d := Open(home); d.Folder() != "" || describe(t, d, "cat") != "" {
		t.Errorf("an empty folder gave WordNet in %q", d.Folder())
	}
	dict := filepath.Join(home, "dict")
	if err := os.CopyFS(dict, os.DirFS(tiny(t))); err != nil {
		t.Fatal(err)
	}
	t.Setenv("WNSEARCHDIR", dict)
	for _, folder := range []string{home, dict, ""} {
		if got := Open(folder).Folder(); got != dict {
			t.Errorf("Open(%q) found %q, want %q", folder, got, dict)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	folder := tiny(t)
	if err := os.Truncate(filepath.Join(folder, "data.noun"), 50); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(folder).Lookup("cat"); err == nil || !strings.Contains(err.Error(), "data.noun") {
		t.Errorf("got %v, want an error that names data.noun", err)
	}
}

func FuzzLookup(f *testing.F) {
	f.Add("cats", "cat n 1 0 1 0 00000000\n", "00000000 00 n 01 cat 0 001 ;u 00000000 n 0000 | a pet\n", "cats cat\n")
	f.Add("cat", "cat n 9 0\n", "00000000 00 n ff", "")
	folder := tiny(f)
	f.Fuzz(func(t *testing.T, word, index, data, exceptions string) {
		for name, text := range map[string]string{"index.noun": index, "data.noun": data, "noun.exc": exceptions} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		entries, _ := Open(folder).Lookup(word)
		for _, e := range entries {
			for _, meaning := range e.Meanings {
				if meaning == "" || e.Part == "noun" && !strings.Contains(data, meaning) {
					t.Errorf("%q is no meaning from the data file", meaning)
				}
			}
		}
	})
}
