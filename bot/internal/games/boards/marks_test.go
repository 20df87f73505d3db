package boards

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestSpentTilesAreThoseOnNoPathOfAWordLeft(t *testing.T) {
	for day := range 5 {
		hunt, err := puzzle.DailyHunt(t.Context(), lexicon.English(), "seed", time.Date(2027, 1, 4+day, 0, 0, 0, 0, time.UTC), nil)
		if err != nil {
			t.Fatal(err)
		}
		random, left := rand.New(rand.NewPCG(1, 2)), slices.Clone(hunt.Everyday)
		for len(left) > 1 {
			at := random.IntN(len(left))
			last := left[at]
			left = slices.Delete(left, at, at+1)
			var want []grid.Cell
			for row, tiles := range hunt.Tiles {
				for col, tile := range tiles {
					cell := grid.Cell{Row: row, Col: col}
					if tile != grid.Hole && !slices.ContainsFunc(hunt.Paths(left), func(t grid.Trace) bool { return slices.Contains(t.Path, cell) }) {
						want = append(want, cell)
					}
				}
			}
			if got := new(Marker).Mark(hunt, last, left).Spent; !slices.Equal(got, want) {
				t.Fatalf("with %v left on %v, %v are spent, want %v", left, hunt.Tiles, got, want)
			}
		}
	}
}
