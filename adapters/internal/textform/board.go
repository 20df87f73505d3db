package textform

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxBoardText = 2800 // characters
	// Past these, paths are listed rather than mapped.
	maxMaps        = 8
	maxMappedTiles = 150
)

// Board returns a board and the paths on it, in at most 2,800 characters.
//
// A few paths on a small board each get a map of their steps:
//
//	          SEE
//	A B C E   . . . .
//	S F C S   . . . 1
//	A D E E   . . 3 2
//
// Otherwise the rows and columns are numbered, and each path is a line that
// gives its first tile and its moves.
func Board(b chat.Board) string {
	if len(b.Tiles) == 0 {
		return ""
	}
	traces := slices.DeleteFunc(slices.Clone(b.Traces), func(t chat.Trace) bool { return !isOnBoard(t, b.Tiles) })
	var lines []string
	switch {
	case len(traces) == 0:
		lines = tileLines(b.Tiles, 0)
	case len(traces) <= maxMaps && len(traces)*len(b.Tiles)*len(b.Tiles[0]) <= maxMappedTiles && len(b.Tiles[0]) <= phoneWidth/3:
		lines = withMaps(b.Tiles, traces)
	default:
		lines = append(withRulers(b.Tiles), "", "From row,column:")
		for _, trace := range traces {
			lines = append(lines, directions(trace))
		}
	}
	return joinLines(cutToFit(lines))
}

func isOnBoard(t chat.Trace, tiles [][]string) bool {
	return len(t.Path) > 0 && !slices.ContainsFunc(t.Path, func(c chat.Cell) bool {
		return c.Row < 0 || c.Row >= len(tiles) || c.Col < 0 || c.Col >= len(tiles[c.Row])
	})
}

func cutToFit(lines []string) []string {
	room := maxBoardText - len("… and 1000000 more")
	for i, line := range lines {
		if room -= utf8.RuneCountInString(line) + 1; room < 0 {
			return append(lines[:i], fmt.Sprintf("… and %d more", len(lines)-i))
		}
	}
	return lines
}

// columnWidths returns each column's width, with the space that follows it.
// Single letters close up if that is what it takes to fit a phone.
func columnWidths(tiles [][]string, indent int) []int {
	var widths []int
	singleLetters := true
	for _, row := range tiles {
		for col, tile := range row {
			if col == len(widths) {
				widths = append(widths, 0)
			}
			widths[col] = max(widths[col], Width(tile), 1)
			singleLetters = singleLetters && utf8.RuneCountInString(tile) == 1
		}
	}
	spaced := indent + len(widths) - 1
	for _, width := range widths {
		spaced += width
	}
	if spaced <= phoneWidth || !singleLetters {
		for col := range widths {
			widths[col]++
		}
	}
	return widths
}

func tileLines(tiles [][]string, indent int) []string {
	return align(tiles, columnWidths(tiles, indent))
}

func align(rows [][]string, widths []int) []string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		var line strings.Builder
		for col, cell := range row {
			line.WriteString(padRight(cell, widths[col]))
		}
		lines[i] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

// withRulers numbers the rows, and the columns with their tens above their units.
func withRulers(tiles [][]string) []string {
	indent := len(strconv.Itoa(len(tiles))) + 1
	widths := columnWidths(tiles, indent)
	tens, units := make([]string, len(widths)), make([]string, len(widths))
	for i := range widths {
		units[i] = strconv.Itoa((i + 1) % 10)
		if i+1 >= 10 {
			tens[i] = strconv.Itoa((i + 1) / 10 % 10)
		}
	}
	var lines []string
	for _, ruler := range align([][]string{tens, units}, widths) {
		if ruler != "" {
			lines = append(lines, padding("", indent)+ruler)
		}
	}
	for i, line := range align(tiles, widths) {
		lines = append(lines, padLeft(strconv.Itoa(i+1), indent-1)+" "+line)
	}
	return lines
}
