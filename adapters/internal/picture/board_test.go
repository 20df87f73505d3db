package picture

import (
	"image"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestPathIsDrawnOnItsTiles(t *testing.T) {
	_, m := mustDraw(t, traced("ABC/DEF", "00 01 12"))
	const pitch = 120
	want := [][]ink{{white, amber, cream}, {cream, cream, amber}}
	for y, row := range want {
		for x, ink := range row {
			// Just below the letter.
			if got := m.ColorIndexAt(cardMargin+x*pitch+pitch/2, cardMargin+y*pitch+pitch*78/100); got != uint8(ink) {
				t.Errorf("row %d, column %d has ink %d, want %d", y, x, got, ink)
			}
		}
	}
}

func TestHoleIsAGap(t *testing.T) {
	const pitch = 120
	for _, b := range []chat.Board{traced("A.C/DEF"), traced("A.C/DEF", "10 11")} {
		_, m := mustDraw(t, b)
		inkAt := func(col, y int) ink { return ink(m.ColorIndexAt(cardMargin+col*pitch+pitch/2, cardMargin+y)) }
		for y := range pitch {
			if got := inkAt(1, y); got != card {
				t.Fatalf("the hole has ink %d", got)
			}
		}
		if inkAt(2, pitch*78/100) == card {
			t.Error("the tile beside the hole is missing")
		}
	}
}

func TestArrangement(t *testing.T) {
	all := samples()
	for name, want := range map[string]struct {
		panels, leftOut int
		style           traceStyle
	}{
		"board-word":    {1, 0, numberedSteps},
		"board-apart":   {1, 0, numberedWords},
		"board-overlap": {3, 0, numberedSteps},
		"board-crowded": {9, 82, numberedWords},
		"board-search":  {1, 0, wordSearch},
		"board-winding": {1, 0, numberedWords},
	} {
		laidOut, _ := layOut(text.English(), all[name])
		d := laidOut.(*boardDrawing)
		if len(d.panels) != want.panels || d.leftOut != want.leftOut || d.style != want.style {
			t.Errorf("%s: got %d panels, %d left out and style %d, want %+v", name, len(d.panels), d.leftOut, d.style, want)
		}
		for i, word := range slices.Concat(d.panels...) {
			if word.number != i+1 {
				t.Errorf("%s: word %d has the number %d", name, i+1, word.number)
			}
		}
	}
}

func TestWordsOnASmallBoardShareNoTile(t *testing.T) {
	d, _ := layOut(text.English(), scattered(5, 40, 2))
	for _, words := range d.(*boardDrawing).panels {
		used := map[image.Point]bool{}
		for _, word := range words {
			for _, tile := range word.path {
				if used[tile] {
					t.Errorf("%s shares the tile %v", word.text, tile)
				}
				used[tile] = true
			}
		}
	}
}

func TestImpossiblePathsAreNotDrawn(t *testing.T) {
	for name, path := range map[string][]chat.Cell{
		"empty":         nil,
		"off the board": {{Row: 0, Col: 0}, {Row: -1, Col: 0}},
		"jump":          {{Row: 0, Col: 0}, {Row: 0, Col: 2}},
		"tile twice":    {{Row: 0, Col: 0}, {Row: 0, Col: 0}},
	} {
		if words := tracedWords([]chat.Trace{{Word: "AB", Path: path}}, image.Rect(0, 0, 3, 3)); len(words) > 0 {
			t.Errorf("%s: got %v", name, words)
		}
	}
}
