package solve_test

import (
	"os"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// TestFreeDictCoverage holds Debian's dictionaries to the figures in docs/operator/word-lists.md.
func TestFreeDictCoverage(t *testing.T) {
	if testing.Short() {
		t.Skip("this looks up thousands of words")
	}
	meanings := freedict.Open("")
	installed, err := meanings.Check()
	if err != nil {
		t.Fatal(err)
	}
	for code, least := range map[string]coverage{"de": {77, 53}, "nl": {61, 43}, "fr": {49, 30}, "it": {44, 24}, "pt": {17, 8}} {
		t.Run(code, func(t *testing.T) {
			if !slices.Contains(installed, code) && os.Getenv("WORDBOT_TEST_REQUIRE_WORDS") == "" {
				t.Skip("FreeDict is not installed for this language")
			}
			t.Parallel()
			language, _ := lexicon.FindLanguage(code)
			got := coverageOf(t, language.Lexicon(), meanings)
			if t.Logf("%.0f", got); got.defined < least.defined || got.headwords < least.headwords {
				t.Errorf("want at least %.0f", least)
			}
		})
	}
}

// coverage has the percentages of everyday words with a meaning, and with one that is not their base form's.
type coverage struct{ defined, headwords float64 }

func coverageOf(t *testing.T, lex *lexicon.Lexicon, meanings *freedict.Dictionary) coverage {
	t.Helper()
	const maxLetters = 64
	var words []string
	for letters := 1; letters <= maxLetters; letters++ {
		words = slices.AppendSeq(words, lex.EverydayWords(letters))
	}
	var all, defined, headwords float64
	for _, word := range words {
		d := solve.Definition{Lex: lex, Word: word, Written: word}.WithFreeDict(meanings)
		if d.Unreadable {
			t.Fatalf("%s cannot be read", word)
		}
		all++
		if len(d.Entries) > 0 {
			defined++
		}
		if slices.ContainsFunc(d.Entries, func(e solve.Entry) bool { return !e.Inflected }) {
			headwords++
		}
	}
	return coverage{100 * defined / max(all, 1), 100 * headwords / max(all, 1)}
}
