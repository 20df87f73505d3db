package textform

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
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
//
// A hole is a dot. A spent tile is in lower case, or else in brackets.
// A board with claims has each word's number beside its letters, and a key.
func Board(l *text.Printer, b chat.Board) string { return joinLines(cutToFit(l, boardLines(l, b))) }

// WholeBoard is [Board] with no limit on its length.
func WholeBoard(l *text.Printer, b chat.Board) string { return joinLines(boardLines(l, b)) }

func boardLines(l *text.Printer, b chat.Board) []string {
	if len(b.Tiles) == 0 {
		return nil
	}
	if b.Claims != nil {
		return withClaims(l, withHolesMarked(b.Tiles), *b.Claims)
	}
	traces := slices.DeleteFunc(slices.Clone(b.Traces), func(t chat.Trace) bool { return !isOnBoard(t, b.Tiles) })
	tiles := withSpentMarked(b.Tiles, b.Spent)
	switch {
	case len(traces) == 0:
		return tileLines(tiles)
	case len(traces) == 1 && isCramped(tiles, traces[0]):
		return withArrows(l, tiles, traces[0])
	case len(traces) <= maxMaps && len(traces)*len(b.Tiles)*len(b.Tiles[0]) <= maxMappedTiles && len(b.Tiles[0]) <= phoneWidth/3:
		return withMaps(tiles, traces)
	}
	lines := append(withRulers(tiles), "", l.String("text_board.path_list"))
	for _, trace := range traces {
		lines = append(lines, directions(trace))
	}
	return lines
}

func withHolesMarked(tiles [][]string) [][]string {
	marked := make([][]string, len(tiles))
	for i, row := range tiles {
		for _, tile := range row {
			marked[i] = append(marked[i], cmp.Or(tile, "."))
		}
	}
	return marked
}

func cutToFit(l *text.Printer, lines []string) []string {
	room := maxBoardText - len(l.String("text_board.cut", text.Count(1_000_000)))
	for i, line := range lines {
		room -= utf8.RuneCountInString(line) + 1
		if room < 0 {
			return append(lines[:i], l.String("text_board.cut", text.Count(len(lines)-i)))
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

func tileLines(tiles [][]string) []string {
	return align(tiles, columnWidths(tiles, 0))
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

// withRulers numbers the rows, and the columns with each digit above the next.
func withRulers(tiles [][]string) []string {
	indent := len(strconv.Itoa(len(tiles))) + 1
	widths := columnWidths(tiles, indent)
	var lines []string
	for unit := 1; unit <= len(widths); unit *= 10 {
		digits := make([]string, len(widths))
		for col := unit; col <= len(widths); col++ {
			digits[col-1] = strconv.Itoa(col / unit % 10)
		}
		lines = slices.Insert(lines, 0, padding("", indent)+align([][]string{digits}, widths)[0])
	}
	for i, line := range align(tiles, widths) {
		lines = append(lines, padLeft(strconv.Itoa(i+1), indent-1)+" "+line)
	}
	return lines
}
