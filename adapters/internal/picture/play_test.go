package picture

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// Both platforms name a picture by its bytes.
func TestEachSpentTileChangesThePicture(t *testing.T) {
	for _, b := range []chat.Board{traced("AB/CD"), traced("AB/CD", "00 01")} {
		seen := map[string]string{}
		for _, cells := range []string{"", "00", "01", "10", "11", "00 01 10 11"} {
			p, _ := mustDraw(t, spend(b, cells))
			if other, same := seen[string(p.PNG)]; same {
				t.Errorf("spending %q looks like spending %q", cells, other)
			}
			seen[string(p.PNG)] = cells
		}
	}
}

func TestSpentTileIsDimButLegible(t *testing.T) {
	const pitch = 120
	p, m := mustDraw(t, spend(traced("ABC/D.F", "00 01"), "01 02 11 77"))
	for tile, want := range map[image.Point]struct{ has, lacks []ink }{
		{1, 0}: {[]ink{amber, ash}, []ink{cream}},        // traced and spent
		{2, 0}: {[]ink{slate, ash}, []ink{cream, amber}}, // spent
		{1, 1}: {nil, []ink{slate, ash, cream}},          // a hole
		{2, 1}: {[]ink{cream}, []ink{ash}},
	} {
		var area [256]int
		for i := range pitch * pitch {
			area[m.ColorIndexAt(cardMargin+tile.X*pitch+i%pitch, cardMargin+tile.Y*pitch+i/pitch)]++
		}
		shows := func(i ink) bool { return area[i] > 300 }
		if slices.ContainsFunc(want.lacks, shows) || slices.ContainsFunc(want.has, func(i ink) bool { return !shows(i) }) {
			t.Errorf("%v has the inks %v, want %+v", tile, area[:inkCount], want)
		}
	}
	if !strings.HasSuffix(p.Alt, " Dimmed, by row and column: B at 1,2; C at 1,3.") {
		t.Errorf("the alt text is %q", p.Alt)
	}
}

func TestEveryMoveShowsItsRungInOneColumn(t *testing.T) {
	for _, par := range []int{4, 13, 30} {
		var before Picture
		for steps := range 61 {
			l := inPlay(steps, max(par-steps-1, 1))
			rows := ladderRows(text.English(), l, ladderColumnRows)
			if steps > 0 && !slices.ContainsFunc(rows, func(r ladderRow) bool { return r.kind == latestRow && r.rung == l.Rungs[steps] }) {
				t.Fatalf("par %d: step %d is not shown", par, steps)
			}
			p, m := mustDraw(t, l)
			if bytes.Equal(p.PNG, before.PNG) || m.Rect.Dx() > 600 || m.Rect.Dy() > 1200 {
				t.Fatalf("par %d: step %d changed nothing, or fills %v", par, steps, m.Rect)
			}
			before = p
		}
	}
}

func TestLongLadderKeepsItsMarks(t *testing.T) {
	l := marked(20)
	before, _ := mustDraw(t, l)
	l.Rungs[15].Mark = "level"
	if after, _ := mustDraw(t, l); bytes.Equal(before.PNG, after.PNG) {
		t.Error("the mark is not drawn")
	}
}
