package grid_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestMain(m *testing.M) { solvertest.Main(m) }

func parse(t testing.TB, text string) grid.Query {
	t.Helper()
	q, err := grid.Parse(lexicon.English(), text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return q
}

// filled returns a square of one tile, with others at some cells.
func filled(t testing.TB, side int, tile string, others map[grid.Cell]string) grid.Board {
	t.Helper()
	tiles := slices.Collect(slices.Chunk(slices.Repeat([]string{tile}, side*side), side))
	for cell, other := range others {
		tiles[cell.Row][cell.Col] = other
	}
	board, err := grid.NewBoard(tiles)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func os(count int) string { return strings.Repeat("o", count) }

func TestHardWordsAreSettled(t *testing.T) {
	type at = map[grid.Cell]string
	for _, tc := range []struct {
		name  string
		board grid.Board
		moves grid.Moves
		word  string
		found bool
	}{
		{"too few letters", filled(t, 7, "o", nil), grid.Diagonal, os(50), false},
		{"a missing letter", filled(t, 30, "o", nil), grid.Diagonal, os(30) + "x" + os(30), false},
		{"a missing pair", filled(t, 30, "o", at{{3, 3}: "x", {9, 9}: "y"}), grid.Diagonal, os(30) + "xy" + os(30), false},
		{"too far apart", filled(t, 30, "o", at{{0, 0}: "x", {29, 29}: "y"}), grid.Sides, "x" + os(55) + "y", false},
		{"the wrong colour", filled(t, 9, "o", at{{0, 0}: "x", {4, 4}: "y"}), grid.Sides, "x" + os(40) + "y", false},
		{"walled in", filled(t, 9, "o", at{{0, 0}: "x", {0, 2}: "z", {1, 1}: "z", {1, 0}: "z"}), grid.Sides, os(40) + "x", false},
		{"a rare end", filled(t, 30, "o", at{{0, 0}: "x"}), grid.Sides, os(63) + "x", true},
		{"a rare middle", filled(t, 30, "o", at{{15, 15}: "x"}), grid.Sides, os(31) + "x" + os(31), true},
		{"every tile", filled(t, 8, "o", nil), grid.Sides, os(64), true},
		{"every tile, between set ends", filled(t, 8, "o", at{{1, 2}: "x", {5, 5}: "y"}), grid.Sides, "x" + os(62) + "y", true},
	} {
		trace, err := grid.Find(t.Context(), tc.board, tc.moves, tc.word)
		if err != nil || trace.GaveUp || trace.Found != tc.found || tc.found && !spells(tc.board.Tiles(), tc.moves, trace.Path, tc.word) {
			t.Errorf("%s: got %+v, %v", tc.name, trace, err)
		}
	}
}

// trap returns a board and a word that is not on it for a reason which no
// pruning sees: the x in the corner has one way in, and no other way out.
func trap(t testing.TB, side int) (grid.Board, string) {
	return filled(t, side, "o", map[grid.Cell]string{{0, 0}: "x", {1, 0}: "z"}), os(29) + "x" + os(29)
}

type hopeless struct {
	name   string
	gaveUp func() bool
}

func hopelessRequests(t testing.TB) []hopeless {
	find := func(side, copies int) func() bool {
		board, word := trap(t, side)
		return func() bool {
			traces, err := grid.FindAll(t.Context(), board, grid.Sides, slices.Repeat([]string{word}, copies))
			return err == nil && !slices.ContainsFunc(traces, func(trace grid.Trace) bool { return trace.Found || !trace.GaveUp })
		}
	}
	list := func(board grid.Board, words ...string) func() bool {
		lex := solvertest.Lexicon(t, "en", words...)
		return func() bool {
			listing, err := grid.Query{Board: board, Moves: grid.Sides}.List(t.Context(), lex)
			return err == nil && listing.GaveUp && listing.Count == len(listing.Words)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	noise := func(letters int) string {
		word := make([]byte, letters)
		for i := range word {
			word[i] = "ox"[random.IntN(2)]
		}
		return string(word)
	}
	words, rows := make([]string, 20_000), make([]string, 30)
	for i := range words {
		words[i], rows[i%30] = noise(30), noise(30)
	}
	board, word := trap(t, 30)
	return []hopeless{
		{"one word on 9x9", find(9, 1)},
		{"one word on 30x30", find(30, 1)},
		{"100 words on 30x30", find(30, 100)},
		{"every word on 40x40 blanks, counted", func() bool {
			blanks := grid.Query{Board: filled(t, 40, grid.Blank, nil), Moves: grid.Lines, Count: true}
			listing, err := blanks.List(t.Context(), lexicon.English())
			return err == nil && listing.GaveUp
		}},
		{"a list of one word", list(board, word)},
		{"a list of very many", list(parse(t, strings.Join(rows, "/")).Board, words...)},
	}
}

func TestHopelessSearchesGiveUp(t *testing.T) {
	for _, h := range hopelessRequests(t) {
		if !h.gaveUp() {
			t.Errorf("%s did not say that it gave up", h.name)
		}
	}
}

func TestHardWordsDoNotStarveEasyOnes(t *testing.T) {
	board, hard := trap(t, 30)
	traces, err := grid.FindAll(t.Context(), board, grid.Sides, append(slices.Repeat([]string{hard}, 98), os(60)+"x", os(60)+"y"))
	if err != nil || !traces[98].Found || traces[99].Found || traces[99].GaveUp {
		t.Errorf("got %+v, %v", traces[98:], err)
	}
}

func TestListFallsBackOnPruning(t *testing.T) {
	lex := solvertest.Lexicon(t, "en", "ooo", os(36), os(37), os(30)+"x", os(20)).Amend([]string{os(35), os(38)}, []string{os(20)})
	listing, err := grid.Query{Board: filled(t, 6, "o", nil), Moves: grid.Diagonal}.List(t.Context(), lex)
	if err != nil || listing.GaveUp || listing.Count != 3 || listing.Score != 23 {
		t.Errorf("got %+v, %v", listing, err)
	}
}

func TestLargestBoardIsListedInFull(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	tiles := map[grid.Cell]string{}
	for i := range 1600 {
		const richest = "eeeaaiisssttrrnnlodpc"
		tiles[grid.Cell{Row: i / 40, Col: i % 40}] = string(richest[random.IntN(len(richest))])
	}
	listing, err := grid.Query{Board: filled(t, 40, "e", tiles), Moves: grid.Diagonal}.List(t.Context(), lexicon.English())
	if err != nil || listing.GaveUp || listing.Count < 10_000 {
		t.Errorf("%d words, gave up: %v, error: %v", listing.Count, listing.GaveUp, err)
	}
}

// endsLater is a context that ends once a search is under way.
type endsLater struct {
	context.Context
	looks int
}

func (c *endsLater) Err() error {
	if c.looks++; c.looks > 3 {
		return context.Canceled
	}
	return nil
}

func TestSearchesStopWithTheirContext(t *testing.T) {
	board, word := trap(t, 30)
	ctx := &endsLater{Context: t.Context()}
	if _, err := grid.Find(ctx, board, grid.Sides, word); !errors.Is(err, context.Canceled) || ctx.looks > 10 {
		t.Errorf("Find: %v after %d looks", err, ctx.looks)
	}
	ctx = &endsLater{Context: t.Context()}
	if _, err := (grid.Query{Board: board, Moves: grid.Sides}).List(ctx, solvertest.Lexicon(t, "en", word)); !errors.Is(err, context.Canceled) || ctx.looks > 10 {
		t.Errorf("List: %v after %d looks", err, ctx.looks)
	}
}

func TestCountSaysWhenItIsIncomplete(t *testing.T) {
	counts, err := grid.CountAll(t.Context(), filled(t, 40, grid.Blank, nil), grid.Sides, []string{"ab", os(40)})
	// Each pair of neighbours is one place.
	if err != nil || counts[0].Count != 2*39*40 || counts[0].GaveUp || !counts[1].Found || !counts[1].GaveUp || counts[1].Count < 1 {
		t.Errorf("got %+v, %v", counts, err)
	}
}

func TestTilesHaveNoFinalFormsOrGreekAccents(t *testing.T) {
	for _, tc := range []struct{ language, board, word string }{
		{"he", "ספ/יר", "ספרי"}, {"he", "מי/?מ", "מים"}, {"he", "ךל/םת", "כלת"}, {"el", "ΜΗ/ΟΛ", "μήλο"}, {"el", "ΜΉ/?Λ", "μήλο"},
	} {
		lex := solvertest.Lexicon(t, tc.language, tc.word)
		q, err := grid.Parse(lex, tc.board+" find "+tc.word)
		if err != nil {
			t.Fatal(err)
		}
		trace, _ := grid.Find(t.Context(), q.Board, q.Moves, q.Words[0])
		if listing, _ := q.List(t.Context(), lex); !trace.Found || listing.Count != 1 || listing.Words[0].Word != tc.word {
			t.Errorf("%s: got %+v and %+v", tc.board, trace, listing)
		}
	}
}

func TestSearchesShareNothing(t *testing.T) {
	lex := solvertest.Lexicon(t, "en", "tone", "note", "ten", "net", "nest", "stone")
	boards := []grid.Board{parse(t, "sto/xen").Board, parse(t, "ne/ts").Board}
	listings := make([]grid.Listing, 16)
	var group sync.WaitGroup
	for i := range listings {
		group.Go(func() { listings[i], _ = grid.Query{Board: boards[i%2], Moves: grid.Diagonal}.List(t.Context(), lex) })
	}
	group.Wait()
	for i, got := range listings {
		if want := []int{6, 3}[i%2]; got.Count != want || !cmp.Equal(got, listings[i%2]) {
			t.Errorf("got %+v, want %d words", got, want)
		}
	}
}

func TestBoardKeepsItsOwnTiles(t *testing.T) {
	tiles := [][]string{{"A", "Qu"}, {"e\u0301", "d"}}
	board, err := grid.NewBoard(tiles)
	tiles[0][0], board.Tiles()[1][1] = "x", "x"
	if err != nil || board.String() != "a[qu]/éd" {
		t.Errorf("got %v, %v", board, err)
	}
	for _, bad := range [][][]string{nil, {{}}, {{""}}, {{"1"}}, {{"a?"}}, {{"a"}, {"b", "c"}}, {{os(65)}}} {
		if _, err := grid.NewBoard(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestPoints(t *testing.T) {
	for letters, want := range []int{0, 0, 0, 1, 1, 2, 3, 5, 11, 11} {
		if got := grid.Points(strings.Repeat("я", letters)); got != want {
			t.Errorf("%d letters score %d, want %d", letters, got, want)
		}
	}
}

func TestAnswersAsJSON(t *testing.T) {
	lex, board := solvertest.Lexicon(t, "en", "quit"), parse(t, "[qu]i/xt").Board
	listing, _ := grid.Query{Board: board, Moves: grid.Sides}.List(t.Context(), lex)
	empty, _ := grid.Query{Board: board, Moves: grid.Lines}.List(t.Context(), lex)
	tally, _ := grid.Query{Board: board, Moves: grid.Sides}.Tally(t.Context(), lex)
	traces, _ := grid.FindAll(t.Context(), board, grid.Sides, []string{"it", "ix"})
	for want, answer := range map[string]any{
		`{"count":1,"score":1,"words":[{"word":"quit","points":1,"path":[[0,0],[0,1],[1,1]]}]}`: listing,
		`{"count":0,"score":0,"words":[]}`: empty,
		`{"count":1,"score":1}`:            tally,
		`[{"word":"it","found":true,"path":[[0,1],[1,1]]},{"word":"ix","found":false}]`: traces,
	} {
		if got, err := json.Marshal(answer); err != nil || string(got) != want {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
	}
	var cell grid.Cell
	if err := json.Unmarshal([]byte("[2,3]"), &cell); err != nil || cell != (grid.Cell{Row: 2, Col: 3}) {
		t.Errorf("got %v, %v", cell, err)
	}
	if json.Unmarshal([]byte("[2]"), &cell) == nil {
		t.Error("half a cell was accepted")
	}
}

func TestGreekWordsKeepTheirFinalSigma(t *testing.T) {
	lex := solvertest.Lexicon(t, "el", "ΣΟΣ", "ίσος", "ίσο")
	for _, board := range []string{"ΊΣ/ΣΟ", "ίς/ςο", "ίσ/σο"} {
		q, err := grid.Parse(lex, board+" find ΊΣΟΣ")
		if err != nil {
			t.Fatal(err)
		}
		if trace, err := grid.Find(t.Context(), q.Board, q.Moves, q.Words[0]); err != nil || !trace.Found || trace.Word != "ίσος" {
			t.Errorf("%s: got %+v, %v", board, trace, err)
		}
		listing, err := grid.Query{Board: q.Board, Moves: q.Moves}.List(t.Context(), lex.Amend(nil, []string{"σος"}))
		if err != nil || listing.Count != 2 || listing.Words[0].Word != "ίσος" || listing.Words[1].Word != "ίσο" {
			t.Errorf("%s: got %+v, %v", board, listing, err)
		}
	}
}
