package solve_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/solver/lexicon"
)

var freeDictFolder = flag.String("freedict", "", "a folder of FreeDict's dictionaries to measure")

// TestFreeDictCoverage prints the figures in docs/solvers.md.
func TestFreeDictCoverage(t *testing.T) {
	if *freeDictFolder == "" {
		t.Skip("needs -freedict")
	}
	const maxLetters = 40
	meanings := freedict.Open(*freeDictFolder)
	for _, language := range lexicon.Languages()[1:] {
		lex := language.Lexicon()
		var all, defined, headwords float64
		for letters := 1; letters <= maxLetters; letters++ {
			for word := range lex.EverydayWords(letters) {
				d := solve.Definition{Lex: lex, Word: word}.WithFreeDict(meanings)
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
		}
		t.Logf("%s: of %.0f everyday words, %.0f%% have a meaning, and %.0f%% as headwords", language.Name(), all, 100*defined/all, 100*headwords/all)
	}
}
