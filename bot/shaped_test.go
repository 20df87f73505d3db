package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/grid"
)

// typedBoard writes tiles as a player would, with a dot for each hole.
func typedBoard(tiles [][]string, betweenTiles, betweenRows string) string {
	var rows []string
	for _, row := range tiles {
		var marks []string
		for _, tile := range row {
			marks = append(marks, cmp.Or(tile, ".")[:1])
		}
		rows = append(rows, strings.Join(marks, betweenTiles))
	}
	return strings.Join(rows, betweenRows)
}

func TestSaturdaysShapedBoardIsPlayedAndGuarded(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-01-09 12:00")
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/daily hunt")
	hunt := ann.day().Hunt
	if !slices.Contains(slices.Concat(hunt.Tiles...), grid.Hole) {
		t.Fatalf("%v has no holes", hunt.Tiles)
	}

	upsideDown := slices.Clone(hunt.Tiles)
	slices.Reverse(upsideDown)
	for _, board := range []string{typedBoard(hunt.Tiles, "", "/"), typedBoard(hunt.Tiles, " ", "\n"), typedBoard(upsideDown, "", "/")} {
		bob.types("/grid "+board, "(private)", "not finished")
	}
	bob.types("/play hunt "+typedBoard(hunt.Tiles, "", "/"), "would spoil it")

	start := hunt.Path(hunt.Everyday[0])[0]
	ann.types("/wordbot hint", fmt.Sprintf("row %d, column %d", start.Row+1, start.Col+1))
	for words := range slices.Chunk(hunt.Everyday[1:], 10) {
		ann.types("/guess " + strings.Join(words, " "))
	}
	ann.types("/guess "+hunt.Everyday[0], "You found all")
}

// Monday's board is shaped only because the stored days show that Saturday was missed.
func TestAGroupsStoredDaysShapeItsNextHunt(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, newcomer := r.player("ann"), r.player("ann").in("elsewhere")
	ann.types("/daily hunt")
	r.wait(72 * time.Hour)
	for p, wantShaped := range map[*player]bool{&ann: true, &newcomer: false} {
		p.types("/daily hunt")
		if tiles := p.day().Hunt.Tiles; slices.Contains(slices.Concat(tiles...), grid.Hole) != wantShaped {
			t.Errorf("got %v, and want shaped to be %t", tiles, wantShaped)
		}
	}
}
