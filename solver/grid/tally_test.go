package grid_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// A small board is tallied by a search of its own, so the sizes lie on both sides of that one's limit.
func TestATallyAgreesWithAList(t *testing.T) {
	tiles := append(strings.Fields("a a e e e i o u s s t t r n l d p m g qu th ing я"), grid.Hole)
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		rows := 1 + random.IntN(6)
		cols := 1 + random.IntN(36/rows)
		rolled := make([]string, rows*cols)
		for i := range rolled {
			rolled[i] = tiles[random.IntN(len(tiles))]
		}
		rolled[random.IntN(len(rolled))] = "a" // A board of holes alone is refused.
		board, err := grid.NewBoard(slices.Collect(slices.Chunk(rolled, cols)))
		if err != nil {
			t.Fatal(err)
		}
		checkTally(t, lexicon.English(), grid.Query{Board: board, Moves: grid.Moves(random.IntN(3)), MinLetters: random.IntN(6)})
	}
}

func TestATallyOfManyPathsAgreesWithAList(t *testing.T) {
	board, err := grid.NewBoard(slices.Repeat([][]string{{"a", "a", "a", "a"}}, 4))
	if err != nil {
		t.Fatal(err)
	}
	checkTally(t, solvertest.Lexicon(t, "en", "aaa", "aaaaaaaa"), grid.Query{Board: board, Moves: grid.Diagonal})
}

func checkTally(t *testing.T, lex *lexicon.Lexicon, q grid.Query) {
	t.Helper()
	want, _ := q.List(t.Context(), lex)
	got, err := q.Tally(t.Context(), lex)
	if err != nil || got.Count != want.Count || got.Score != want.Score || got.GaveUp != want.GaveUp {
		t.Fatalf("%s: got %+v, %v, want %d words for %d points", q, got, err, want.Count, want.Score)
	}
}
