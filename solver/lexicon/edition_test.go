package lexicon

import (
	"fmt"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

func TestChangesAddRemoveAndRetier(t *testing.T) {
	list := wordlist.New([]string{"bar", "bär", "cat", "dog", "zoo", "cold"}, func(string) wordlist.Rank { return wordlist.Basic })
	list = changed(list, &changes{2: {{"ox", 2}}, 3: {{"ant", 3}, {"bär", 4}, {"cat", wordlist.Absent}, {"zug", 5}}})
	var got []string
	for word := range list.All() {
		got = append(got, fmt.Sprint(word, list.Rank(word)))
	}
	if want := []string{"ox2", "ant3", "bar1", "bär4", "dog1", "zoo1", "zug5", "cold1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The figures are those of the released lists. Only a word that has since been refused may be missing.
func TestFirstEditionHasTheReleasedWords(t *testing.T) {
	for code, want := range map[string]int{"de": 9250, "es": 7456, "fr": 7450, "it": 7318, "nl": 7300, "pt": 6851} {
		language, _ := FindLanguage(code)
		first, everyday := language.Lexicon().AsOf(0), 0
		for letters := range wordlist.MaxLetters + 1 {
			everyday += len(slices.Collect(first.EverydayWords(letters)))
		}
		if everyday != want || first.Edition() != 0 || first != language.Lexicon().AsOf(0) {
			t.Errorf("%s: edition %d has %d everyday words, want %d", code, first.Edition(), everyday, want)
		}
		if code == "de" && (first.Contains("nerz") || !first.IsEveryday("werd")) || code == "it" && first.Contains("capra") {
			t.Errorf("%s: the first edition has a later one's words", code)
		}
	}
}

func TestOnlyBuiltInWordsHaveEditions(t *testing.T) {
	own, err := New([]string{"cat"}, nil, "en")
	if err != nil || own.AsOf(0) != own || English().AsOf(NewestEdition) != English() {
		t.Errorf("AsOf changed a dictionary with nothing to go back to (%v)", err)
	}
	merged, _, err := Load(Source{SameLetters: "k=c"})
	if err != nil || merged.Edition() != NewestEdition || !merged.AsOf(0).Contains("cing") {
		t.Errorf("an earlier edition lost the operator's letters (%v)", err)
	}
}
