package boardtext

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxSpread bounds the places of a shaped board for each tile that it has, so
// that a little text cannot make a huge board.
const maxSpread = 64

// placedTile is a tile with the column that it stands in: in tabs if its line has any, and otherwise in characters.
type placedTile struct {
	tile   string
	column int
}

// placedBoards reads lines of tiles that stand in columns, with indents and gaps for holes.
func (rr *reader) placedBoards(text string, mayLackIndent bool) []board {
	lines, end := rr.placeLines(text)
	pitch, left, right, tiles := math.MaxInt, math.MaxInt, 0, 0
	for _, line := range lines {
		left, right, tiles = min(left, line[0].column), max(right, line[len(line)-1].column), tiles+len(line)
		for i := 1; i < len(line); i++ {
			pitch = min(pitch, line[i].column-line[i-1].column)
		}
	}
	if len(lines) < 2 || pitch < 1 || pitch == math.MaxInt || len(lines)*((right-left)/pitch+1) > maxSpread*tiles || linesUpBelowFirst(lines) {
		return nil
	}
	b, width, hasGaps := board{below: text[end:], cost: holesByGaps, rowGap: '\n'}, (right-left)/pitch+1, false
	for _, line := range lines {
		row := make([]string, width)
		for i, t := range line {
			if (t.column-left)%pitch != 0 {
				return nil
			}
			row[(t.column-left)/pitch] = t.tile
			// A row that only ends early is more likely a mistake, unless an editor has trimmed its tabs.
			hasGaps = hasGaps || (t.column-left)/pitch != i || pitch == 1
		}
		b.rows = append(b.rows, row)
	}
	if !hasGaps {
		return nil
	}
	first, shift := lines[0], (width-len(lines[0])+1)/2
	if !mayLackIndent || rr.inFile || first[0].column > 0 || shift == 0 || !all(b.rows[0][width-shift:], isEmpty) {
		return []board{b}
	}
	// A chat box drops the indent of the first line. If that ends with a tab, its last hole is still there.
	moved := b
	moved.rows = slices.Concat([][]string{append(make([]string, shift), b.rows[0][:width-shift]...)}, b.rows[1:])
	if firstLine, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(firstLine, "\t") && strings.Count(firstLine, "\t")+1+shift == width {
		return []board{moved}
	}
	moved.cost += lostIndent
	return []board{b, moved}
}

// placeLines returns the tiles of the first lines of a text, and where they end.
func (rr *reader) placeLines(text string) (lines [][]placedTile, end int) {
	at := 0
	for line := range strings.Lines(text) {
		var placed []placedTile
		hasTabs, from, column := strings.Contains(line, "\t"), 0, 0
		for _, c := range (style{}).cells(line) {
			if !isOneTile(c.text) && (!isShort(c.text) || !isCapitalised(c.text) && !strings.EqualFold(c.text, "qu")) {
				break
			}
			if before := line[from : c.end-len(c.text)]; hasTabs {
				column += strings.Count(before, "\t")
			} else {
				column += utf8.RuneCountInString(before)
			}
			from = c.end - len(c.text)
			placed, end = append(placed, placedTile{strings.Join(rr.tiles(c.text), ""), column}), at+c.end
		}
		if len(placed) > 0 {
			lines = append(lines, placed)
		}
		at += len(line)
		if len(placed) == 0 || strings.TrimSpace(text[end:at]) != "" {
			break
		}
	}
	return lines, end
}

// linesUpBelowFirst reports whether the lines are all spaced alike, but for the indent of the first, which copying often changes.
func linesUpBelowFirst(lines [][]placedTile) bool {
	for y, line := range lines {
		shift := 0
		if y == 0 && (line[0].column <= 1 || len(lines) > 2) {
			shift = lines[1][0].column - line[0].column
		}
		if !slices.EqualFunc(line, lines[1], func(a, b placedTile) bool { return a.column+shift == b.column }) {
			return false
		}
	}
	return true
}
