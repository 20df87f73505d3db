package textform

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	mapGap = 3
	// A hunt is read in a form, which is narrower than a message.
	maxHuntSide  = 6
	maxHuntWidth = 30
)

// isCramped reports whether a board of a hunt's size has no room for a map beside it.
func isCramped(tiles [][]string, t chat.Trace) bool {
	return max(len(tiles), len(tiles[0])) <= maxHuntSide &&
		widest(tileLines(tiles))+mapGap+widest(stepMap(tiles, t)) > maxHuntWidth
}

// withArrows puts one path below the board, in fewer lines than a map takes.
func withArrows(l *text.Printer, tiles [][]string, t chat.Trace) []string {
	return append(tileLines(tiles), "", t.Word, pathStart(l, t), strings.Join(moves(t), ""))
}

func pathStart(l *text.Printer, t chat.Trace) string {
	return l.String("text_board.path_start", text.Number("row", t.Path[0].Row+1), text.Number("column", t.Path[0].Col+1))
}

// withMaps sets the board and a map of each path side by side, as far as they fit.
func withMaps(tiles [][]string, traces []chat.Trace) []string {
	var lines []string
	band := append([]string{""}, tileLines(tiles)...)
	for _, trace := range traces {
		steps := stepMap(tiles, trace)
		indent := widest(band) + mapGap
		if indent+widest(steps) > phoneWidth {
			lines, band = append(append(lines, band...), ""), steps
			continue
		}
		for i := range band {
			band[i] = padRight(band[i], indent) + steps[i]
		}
	}
	lines = append(lines, band...)
	if lines[0] == "" {
		return lines[1:]
	}
	return lines
}

// stepMap returns the word, and below it the board with each step's number in
// place of its tile.
func stepMap(tiles [][]string, t chat.Trace) []string {
	digits := len(strconv.Itoa(len(t.Path)))
	cells := make([][]string, len(tiles))
	for i, row := range tiles {
		cells[i] = slices.Repeat([]string{padLeft(".", digits)}, len(row))
	}
	for i, cell := range t.Path {
		cells[cell.Row][cell.Col] = padLeft(strconv.Itoa(i+1), digits)
	}
	lines := []string{t.Word}
	for _, row := range cells {
		lines = append(lines, strings.Join(row, " "))
	}
	return lines
}

// moves returns an arrow for each step of a path.
func moves(t chat.Trace) []string {
	// U+FE0E keeps a phone from showing the slanted arrows as emoji.
	arrows := [3][3]string{{"↖\ufe0e", "↑", "↗\ufe0e"}, {"←", "", "→"}, {"↙\ufe0e", "↓", "↘\ufe0e"}}
	var steps []string
	for i, to := range t.Path[1:] {
		from := t.Path[i]
		steps = append(steps, arrows[cmp.Compare(to.Row, from.Row)+1][cmp.Compare(to.Col, from.Col)+1])
	}
	return steps
}

// directions returns a line such as "CAT 3,4 →↓", or "HORSE 3,4 →" for a
// straight word.
func directions(t chat.Trace) string {
	first, steps := t.Path[0], moves(t)
	way := strings.Join(steps, "")
	if len(steps) > 1 && way == strings.Repeat(steps[0], len(steps)) {
		way = steps[0]
	}
	return fmt.Sprintf("%s %d,%d %s", t.Word, first.Row+1, first.Col+1, way)
}
