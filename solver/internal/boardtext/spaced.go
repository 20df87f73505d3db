package boardtext

import "slices"

// withLineEnds restores the rows of cells from a spreadsheet, pasted into a box
// that turns line ends into spaces: there, tabs split cells and spaces split rows.
func withLineEnds(tokens []token) []token {
	if len(tokens) < 2 || !tokens[1].afterTab() {
		return tokens
	}
	restored := slices.Clone(tokens)
	for i := 1; i+1 < len(tokens) && !tokens[i-1].isRun() && !tokens[i].isRun(); i++ {
		switch {
		case tokens[i].before&separators != 0:
			return tokens
		case !tokens[i].afterTab() && tokens[i+1].afterTab():
			restored[i].before |= lineEnd
		}
	}
	return restored
}

// readSpacedAboveWords reads a first segment as rows split by spaces, and the
// others as words. Separated is the reading with a row in each segment, which
// has no rows if it failed.
func (rr *reader) readSpacedAboveWords(segments [][]token, separated reading) (reading, bool) {
	first, later := segments[0], segments[1:]
	if len(later) == 0 || len(first) < 2 || !first[0].isRun() {
		return reading{}, false
	}
	r, err := rr.readSpaced(first)
	if err != nil || len(r.rows) < 2 {
		return reading{}, false
	}
	areRows, isTall := separated.rows != nil, len(r.rows) > 2
	isAlike := slices.EqualFunc(first, later[0], func(a, b token) bool { return a.width == b.width })
	switch isTight := later[0][0].before.isTight(); {
	case len(later) > 1:
		if areRows || isTight || slices.ContainsFunc(later, func(segment []token) bool { return len(segment) > 1 }) {
			return reading{}, false
		}
	case isTight && (areRows || !isTall), areRows && isAlike && !isTall:
		return reading{}, false // rows in chunks, as in "ab cd/ef gh"
	}

	r = reading{rows: r.rows, words: slices.Concat(r.words, slices.Concat(later...))}
	if areRows && (isAlike || len(later[0]) == 1) {
		return r.or(separated, &lastLineNotRows), true
	}
	if row, err := rr.row(later[0]); err == nil && len(r.words) == 1 && len(row) == len(r.rows[0]) {
		return r.or(reading{rows: append(slices.Clip(r.rows), row)}, &lastLineNotRow), true
	}
	return r, true
}

// readSpaced reads rows that are split by spaces, or one run that is a square.
func (rr *reader) readSpaced(tokens []token) (reading, error) {
	first, err := rr.tiles(tokens[0].text)
	if err != nil {
		return reading{}, err
	}
	if square, ok := rr.readSpacedSquare(tokens); ok {
		return square, nil
	}
	rows := [][]string{first}
	for _, t := range tokens[1:] {
		row, err := rr.tiles(t.text)
		if err != nil || len(row) != len(first) {
			break
		}
		rows = append(rows, row)
	}
	r := reading{rows: rows, words: tokens[len(rows):]}
	if rr.isSquareRun(len(first)) && len(rows) < 3 {
		square := reading{rows: squareOf(first), words: tokens[1:]}
		if len(rows) == 1 {
			return square, nil
		}
		return r.or(square, &piecesAsRows), nil
	}
	return rr.withLastRowDoubt(r, false), nil
}

// readSpacedSquare reads single letters that fill a square, which is what a
// pasted board becomes in a box that turns line ends into spaces.
func (rr *reader) readSpacedSquare(tokens []token) (reading, bool) {
	count := slices.IndexFunc(tokens, token.isRun)
	if count < 0 {
		count = len(tokens)
	}
	if squareSide(count) < minRunSide {
		return reading{}, false
	}
	tiles, err := rr.row(tokens[:count])
	return squareOrColumn(tiles).followedBy(reading{words: tokens[count:]}), err == nil
}

// readSpacedThenWords reads a board of one line, where the commas or the line
// end that follow belong to the words.
func (rr *reader) readSpacedThenWords(tokens []token, segments [][]token) (reading, bool) {
	lines, firstSegment := splitAt(tokens, lineEnd), segments[0]
	if len(splitAt(tokens, bar)) > 1 || len(lines) > 2 || !tokens[0].isRun() {
		return reading{}, false
	}
	r, err := rr.readSpaced(tokens)
	return r, err == nil && len(r.rows) > 1 && len(tokens)-len(r.words) <= len(firstSegment)
}
