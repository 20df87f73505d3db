package boardtext

import (
	"strings"
	"unicode"
)

// withoutMargins removes what lies round a board's tiles: empty cells, a frame, and letters that name the rows.
// A dot or a question mark is always a tile.
func withoutMargins(rows [][]string, above string) [][]string {
	top, bottom, left, right := 0, len(rows), 0, len(rows[0])
	rowIs := func(y int, is func(string) bool) bool { return all(rows[y][left:right], is) }
	columnIs := func(x int, is func(string) bool) bool { return all(columnOf(rows[top:bottom], x), is) }
	for top < bottom && rowIs(top, isEmpty) {
		top++
	}
	if top == bottom {
		return nil
	}
	for rowIs(bottom-1, isEmpty) {
		bottom--
	}
	for columnIs(left, isEmpty) {
		left++
	}
	for columnIs(right-1, isEmpty) {
		right--
	}

	// Marks that can be holes are a frame only if they go all the way round.
	isDrawn := func(tile string) bool { return isFrameMark(tile) && !strings.Contains(holeMarks, tile) }
	hasSides := func(is func(string) bool) bool { return right-left > 2 && columnIs(left, is) && columnIs(right-1, is) }
	isUnderRule := func(is func(string) bool) bool {
		return is(rows[bottom-1][left]) && isRule(lastLine(above), rows[bottom-1][left])
	}
	mark := isDrawn
	if hasSides(isFrameMark) && (rowIs(top, isFrameMark) || isUnderRule(isFrameMark)) {
		mark = isFrameMark
	}
	isFramed := bottom-top > 2 && (rowIs(top, mark) && (rowIs(bottom-1, mark) || hasSides(mark)) || isUnderRule(mark))
	if hasSides(mark) {
		left, right = left+1, right-1
	}
	if isFramed && rowIs(top, mark) {
		top++
	}
	if isFramed && rowIs(bottom-1, mark) {
		bottom--
	}
	if ruler := strings.Fields(lastLine(above)); len(ruler) == right-left-1 && len(ruler) > 1 && ruler[0] == "1" && isAlphabet(columnOf(rows[top:bottom], left)) {
		left++
	}
	trimmed := make([][]string, bottom-top)
	for y := range trimmed {
		trimmed[y] = rows[top+y][left:right]
	}
	return trimmed
}

func columnOf(rows [][]string, x int) (tiles []string) {
	for _, row := range rows {
		tiles = append(tiles, row[x])
	}
	return tiles
}

func isFrameMark(tile string) bool {
	return tile != "" && tile != holeMark && tile != Blank && !strings.ContainsFunc(tile, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func isRule(line, mark string) bool {
	return strings.Count(line, mark) > 2 && strings.Trim(line, mark+" ") == ""
}

// isAlphabet reports whether some letters count from A, as those that name rows or columns do.
func isAlphabet(letters []string) bool {
	for i, letter := range letters {
		if !strings.EqualFold(letter, string(rune('a'+i))) {
			return false
		}
	}
	return len(letters) > 1
}
