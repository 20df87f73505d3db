package grid_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func builtInGerman() *lexicon.Lexicon {
	german, _ := lexicon.FindLanguage("de")
	return german.Lexicon()
}

func TestPairsAreTraced(t *testing.T) {
	for text, places := range map[string]int{
		"BA/ER find bär diagonal": 1, "BA/ER find baer diagonal": 1, "BA/ER find bär": 0, "KAESE/BÄRXX find KAESE lines": 1,
		"BAER/ÄRXX find bär": 2, "GRÖSSE/XXXXXX find groesse": 1, "GROEßE/XXXXXX find größe": 1, "B?ER/XXXX find bär": 1,
		"B[ae]R/XXX find bär": 1, "MASSE/XXXXX find maße": 1, "MAßE/XXXX find masse": 0,
	} {
		q, err := grid.Parse(builtInGerman(), text)
		if err != nil {
			t.Fatal(text, err)
		}
		got, err := grid.CountAll(t.Context(), q.Board, q.Moves, q.Words)
		if err != nil || got[0].Count != places || got[0].Found != (places > 0) || got[0].GaveUp {
			t.Errorf("%s gives %+v (%v), want %d places", text, got, err, places)
		}
	}
}

func TestPairsAreListedOnceAndScoreAsOneLetter(t *testing.T) {
	for text, want := range map[string][]string{
		"BA/ER diagonal": {"bär"}, "BAER/ÄRXX": {"bär"}, "MASSE/XXXXX": {"masse", "maße"}, "GROESSE/XXXXXXX lines": {"größe"},
	} {
		q, err := grid.Parse(builtInGerman(), text)
		if err != nil {
			t.Fatal(text, err)
		}
		listing, _ := q.List(t.Context(), builtInGerman())
		for _, word := range want {
			entries := slices.DeleteFunc(slices.Clone(listing.Words), func(e grid.Entry) bool { return e.Word != word })
			if len(entries) != 1 || entries[0].Points != grid.Points(word) {
				t.Errorf("%s lists %s as %v", text, word, entries)
			}
		}
	}
}

func TestPairsAreListedWhereTheyAreTraced(t *testing.T) {
	words := strings.Fields("bär bären säße süß süße öse ösen rüsse russe ruß ruße bar böe böen säen üben über")
	lex, err := lexicon.New(words, nil, "de")
	if err != nil {
		t.Fatal(err)
	}
	random, bag := rand.New(rand.NewPCG(1, 2)), strings.Fields("a e e e o u s s s b r n ä ü ß ? . ae es")
	for i := range 300 {
		tiles := make([][]string, 4)
		for cell := range 16 {
			tiles[cell/4] = append(tiles[cell/4], bag[random.IntN(len(bag))])
		}
		board, _ := grid.NewBoard(tiles)
		q := grid.Query{Board: board.WithPairs(true), Moves: grid.Moves(i % 3)}
		listing, _ := q.List(t.Context(), lex)
		tally, _ := q.Tally(t.Context(), lex)
		traces, _ := grid.FindAll(t.Context(), q.Board, q.Moves, words)
		traces = slices.DeleteFunc(traces, func(t grid.Trace) bool { return !t.Found })
		unlisted := func(t grid.Trace) bool {
			return !slices.ContainsFunc(listing.Words, func(e grid.Entry) bool { return e.Word == t.Word })
		}
		if len(traces) != len(listing.Words) || slices.ContainsFunc(traces, unlisted) || tally.Score != listing.Score {
			t.Fatalf("%v lists %v, tallies %v and traces %v", q, listing, tally, traces)
		}
	}
}

func TestAWordOfManyPairsEnds(t *testing.T) {
	board, _ := grid.NewBoard([][]string{{"a", "e", "ä"}})
	if got, err := grid.Find(t.Context(), board.WithPairs(true), grid.Sides, strings.Repeat("ä", 60)); err != nil || got.Found {
		t.Errorf("got %+v (%v)", got, err)
	}
}
