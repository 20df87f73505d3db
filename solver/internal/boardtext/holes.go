package boardtext

import (
	"math"
	"slices"
)

// maxSpread bounds the places of a shaped board for each tile that it has, so
// that a little text cannot make a huge board.
const maxSpread = 64

// readEmptyCells reads a table in which an empty cell is a hole. Rows and columns
// that are empty all along an edge are a margin.
func (rr *reader) readEmptyCells(t table) reading {
	rows := slices.Clone(t.rows)
	isFilled := func(c cell) bool { return !c.isEmpty() }
	// Trimming the text takes the tabs from the start of its first row.
	if missing := len(rows[1]) - len(rows[0]); t.delimiter == '\t' && missing > 0 && rows[0][len(rows[0])-1].isEmpty() && isFilled(rows[0][0]) {
		rows[0] = append(make([]cell, missing), rows[0]...)
	}
	top, bottom, left, right, tiles := len(rows), 0, math.MaxInt, 0, 0
	for y, row := range rows {
		for x, c := range row {
			if isFilled(c) {
				top, bottom, left, right, tiles = min(top, y), y+1, min(left, x), max(right, x+1), tiles+1
			}
		}
	}
	if tiles == 0 || bottom-top < 2 || (bottom-top)*(right-left) > maxSpread*tiles {
		return reading{}
	}
	var r reading
	hasHoles := false
	for _, row := range rows[top:bottom] {
		row = row[min(left, len(row)):min(right, len(row))]
		isBlank := !slices.ContainsFunc(row, isFilled)
		hasHoles = hasHoles || !isBlank && slices.ContainsFunc(row, cell.isEmpty)
		// An editor trims the tabs from the end of a line, but never a comma.
		if t.delimiter == '\t' || isBlank {
			row = append(slices.Clip(row), make([]cell, right-left-len(row))...)
		}
		r.rows = append(r.rows, rr.tilesOf(row))
	}
	if !hasHoles {
		return reading{}
	}
	return rr.withGapDoubts(r, t)
}

// readIndents reads spaced letters that line up in columns, with gaps for holes.
func (rr *reader) readIndents(t table) reading {
	pitch, left, right, tiles := math.MaxInt, math.MaxInt, 0, 0
	for _, row := range t.rows {
		left, right, tiles = min(left, row[0].column), max(right, row[len(row)-1].column), tiles+len(row)
		for i := 1; i < len(row); i++ {
			pitch = min(pitch, row[i].column-row[i-1].column)
		}
	}
	width := (right-left)/pitch + 1
	if pitch == math.MaxInt || len(t.rows)*width > maxSpread*tiles || t.linesUpBelowFirstRow() {
		return reading{}
	}
	var r reading
	hasHoles := false
	for _, row := range t.rows {
		placed := make([]cell, width)
		for i, c := range row {
			if (c.column-left)%pitch != 0 {
				return reading{}
			}
			placed[(c.column-left)/pitch] = c
			// A row that only ends early is more likely a mistake.
			hasHoles = hasHoles || (c.column-left)/pitch != i
		}
		r.rows = append(r.rows, rr.tilesOf(placed))
	}
	if !hasHoles {
		return reading{}
	}
	if last := len(t.rows) - 1; t.endsInOutdentedLetter() {
		board := reading{words: rr.tokenize(t.rows[last][0].text)}
		for _, row := range t.rows[:last] {
			board.rows = append(board.rows, rr.tilesOf(row))
		}
		return board.or(r, &lastLineNotRow)
	}
	return rr.withGapDoubts(r, t)
}

// endsInOutdentedLetter reports whether one letter stands to the left of a full
// board above it, which makes it a word.
func (t table) endsInOutdentedLetter() bool {
	above, last := table{rows: t.rows[:len(t.rows)-1]}, t.rows[len(t.rows)-1]
	return len(above.rows) > 1 && len(last) == 1 && last[0].column < above.rows[1][0].column && above.linesUpBelowFirstRow()
}

// linesUpBelowFirstRow reports whether the rows are all spaced alike, but for the
// indent of the first, which copying often changes.
func (t table) linesUpBelowFirstRow() bool {
	for y, row := range t.rows {
		shift := 0
		if y == 0 && (row[0].column <= 1 || len(t.rows) > 2) {
			shift = t.rows[1][0].column - row[0].column
		}
		if !slices.EqualFunc(row, t.rows[1], func(a, b cell) bool { return a.column+shift == b.column }) {
			return false
		}
	}
	return true
}

// withGapDoubts notes that the rows would also fit without their holes, or that
// the first may have lost an indent.
func (rr *reader) withGapDoubts(r reading, t table) reading {
	var closed reading
	for _, row := range t.rows {
		if row = slices.DeleteFunc(slices.Clone(row), cell.isEmpty); len(row) > 0 {
			closed.rows = append(closed.rows, rr.tilesOf(row))
		}
	}
	if closed.checkRows() == nil {
		return r.or(closed, &gapsAsHoles)
	}
	first, width := closed.rows[0], len(r.rows[0])
	if lost := t.rows[0][0]; rr.inFile || lost.start > 0 || lost.isEmpty() || t.delimiter != noDelimiter && t.delimiter != '\t' ||
		r.rows[0][0] == Hole || r.rows[0][width-1] != Hole {
		return r
	}
	moved, shift := slices.Clone(r.rows), (width-len(first)+1)/2
	if moved[0] = append(make([]string, shift), r.rows[0][:width-shift]...); slices.ContainsFunc(r.rows[0][width-shift:], func(tile string) bool { return tile != Hole }) {
		return r
	}
	return r.or(reading{rows: moved}, &firstRowAtLeft)
}
