package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/rot13"
)

const committed = "../../english"

const basic, everyday, familiar, uncommon, rare = wordlist.Basic, wordlist.Everyday, wordlist.Familiar, wordlist.Uncommon, wordlist.Rare

func TestReadSCOWL(t *testing.T) {
	lists := fstest.MapFS{
		"english-words.10":         {Data: []byte("cat\ncat's\ncafé\n")},
		"english-words.50":         {Data: []byte("cat\nOK\n")},
		"british-words.20":         {Data: []byte("colour\n")},
		"variant_1-words.10":       {Data: []byte("donut\n")},
		"variant_2-words.10":       {Data: []byte("thru\n")},
		"english-words.95":         {Data: []byte("zyxt\n")},
		"english-abbreviations.10": {Data: []byte("etc\n")},
		"english-proper-names.50":  {Data: []byte("iphone\n")},
	}
	got, err := readSCOWL(lists)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(map[string]int{"cat": 10, "cafe": 10, "colour": 20, "donut": 40, "thru": 60}, got); diff != "" {
		t.Error(diff)
	}
	if _, err := readSCOWL(fstest.MapFS{}); err == nil {
		t.Error("an empty folder was accepted")
	}
}

func TestBuild(t *testing.T) {
	sizes := map[string]int{
		"hop": 35, "hops": 35, "hopped": 35, "hoped": 35, "hopping": 50,
		"day": 10, "days": 10, "dayed": 35, "dure": 70, "during": 10, "wist": 35, "wists": 35,
		"cs": 35, "rude": 10, "rudes": 35, "blorp": 20, "blorps": 35, "unblorpy": 70, "blorpoise": 70,
	}
	got, err := build(sizes, labels{
		tiers:   map[string]wordlist.Rank{"hop": basic, "dayed": uncommon, "wist": uncommon},
		added:   []string{"vlog/s"},
		dropped: []string{"cs"},
		crude:   []string{"rude"},
		refused: []string{"*blorp*", "!blorpoise", "zarg/ed"},
	})
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]wordlist.Rank{
		"hop": basic, "hops": everyday, "hopped": everyday, "hoped": familiar, "hopping": uncommon,
		"day": basic, "days": basic, "dayed": uncommon, "dure": rare, "during": basic, "wist": uncommon, "wists": uncommon,
		"vlog": familiar, "vlogs": familiar, "rude": rare, "rudes": rare, "blorpoise": rare,
	}
	if diff := cmp.Diff(want, got.tiers); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"blorp", "blorps", "unblorpy", "zarg", "zarged", "zargs"}, got.offensive); diff != "" {
		t.Error(diff)
	}
}

func TestMistakenLabelsAreNamed(t *testing.T) {
	for piece, l := range map[string]labels{
		"cta":   {tiers: map[string]wordlist.Rank{"cta": everyday}},
		"Wi-Fi": {added: []string{"Wi-Fi"}},
	} {
		if _, err := build(map[string]int{"cat": 10}, l); err == nil || !strings.Contains(err.Error(), piece) {
			t.Errorf("error for %s = %v", piece, err)
		}
	}
	if _, err := readLabels(labelsAll("cat # dog\n")); err == nil || !strings.Contains(err.Error(), "cat") {
		t.Errorf("error for a word with two labels = %v", err)
	}
}

// labelsAll returns label files that all hold the same text.
func labelsAll(text string) fstest.MapFS {
	files := fstest.MapFS{}
	entries, _ := labelFiles.ReadDir("labels")
	for _, entry := range entries {
		files["labels/"+entry.Name()] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestInflections(t *testing.T) {
	for _, line := range []string{
		"cry cries cried crying", "box boxes boxed boxing", "hope hopes hoped hoping", "hop hops hopped hopping",
		"free frees freed freeing", "tie ties tied tying", "quit quits quitted quitting", "echo echos echoes echoed echoing",
		"travel travels traveled traveling travelled travelling",
	} {
		words := strings.Fields(line)
		if got := append(plurals(words[0]), verbForms(words[0])...); !slices.Equal(got, words[1:]) {
			t.Errorf("%s gives %v", words[0], got)
		}
	}
}

func TestCommittedFilesAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("this builds the whole list again")
	}
	if _, err := os.Stat(debianSCOWL); err != nil && os.Getenv("WORDBOT_TEST_REQUIRE_WORDS") == "" {
		t.Skip("Debian's scowl package is not installed")
	}
	out := t.TempDir()
	if err := run(debianSCOWL, out); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{wordsFile, offensiveFile} {
		if !bytes.Equal(readFile(t, out, name), readFile(t, committed, name)) {
			t.Errorf("%s is out of date: run go generate ./solver/lexicon/internal/generate", name)
		}
	}
}

func TestCommittedDictionary(t *testing.T) {
	tiers := map[string]wordlist.Rank{}
	for line := range strings.Lines(string(readFile(t, committed, wordsFile))) {
		word, digit, _ := strings.Cut(line, "\t")
		tiers[word] = wordlist.Rank(digit[0] - '0')
	}
	offensive := strings.Fields(rot13.Rotate(string(readFile(t, committed, offensiveFile))))
	const absent = wordlist.Absent
	for _, c := range []struct {
		kind, words string
		best, worst wordlist.Rank
	}{
		{"everyday", "hit hot cot hog cold cord card ward warm does going always during kitten barked", basic, everyday},
		{"odd", "wist bani hims aped ewes whats dinnered tead foud", familiar, rare},
		{"modern", "app bot vlog vlogging wifi emoji selfie podcast", basic, familiar},
		{"filed as an abbreviation", "morph therm prelim plat para psi col guar ling lat comp op dal pend alt litho prog pseud vert rem vocab phot", familiar, rare},
		{"added", "aw hm mm aa cos trans unsee voxel fudgy captcha kombucha covid vax doxx", familiar, uncommon},
		{"spelled elsewhere", "colour color realise realize cheque tyre cafe", basic, familiar},
		{"innocent", "spit tinker welfare cocktail peacock spiced snigger mishit saltwater raccoon japes retardant", basic, rare},
		{"crude", rot13.Rotate("nff pbpx qvpx cevpx gvgf puvax qlxr ovgpu"), rare, rare},
		{"names and letters", "cs ms kb etc paris london james texas", absent, absent},
		{"offensive", strings.Join(offensive, " "), absent, absent},
	} {
		for word := range strings.FieldsSeq(c.words) {
			if got := tiers[word]; got < c.best || got > c.worst {
				t.Errorf("%s word %q has tier %d, want %d to %d", c.kind, word, got, c.best, c.worst)
			}
		}
	}
	for word := range strings.FieldsSeq("shpx shpxrq zbgureshpxref fuvggvrfg ohyyfuvggvat phagf avttref snttbgf xvxrf juberf") {
		if !slices.Contains(offensive, rot13.Rotate(word)) {
			t.Errorf("%s (in ROT13) is not refused", word)
		}
	}
}

func readFile(t *testing.T, folder, name string) []byte {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return text
}
