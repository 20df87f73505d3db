package grid

import "slices"

// withLineEnds restores the rows of cells from a spreadsheet, pasted into a box
// that turns line ends into spaces: there, tabs split cells and spaces split rows.
func (rr rowReader) withLineEnds(tokens []token) []token {
	if len(tokens) < 2 || !tokens[1].afterTab {
		return tokens
	}
	restored := slices.Clone(tokens)
	for i := 1; i+1 < len(tokens) && !rr.isRun(tokens[i-1]) && !rr.isRun(tokens[i]); i++ {
		switch {
		case tokens[i].before&separators != 0:
			return tokens
		case !tokens[i].afterTab && tokens[i+1].afterTab:
			restored[i].before |= lineEnd
		}
	}
	return restored
}

// readSpacedAboveWords reads a first segment as rows split by spaces, and the
// others as words. Separated is the reading with a row in each segment, which
// has no rows if it failed.
func (rr rowReader) readSpacedAboveWords(segments [][]token, separated reading) (reading, bool) {
	first, later := segments[0], segments[1:]
	if len(later) == 0 || len(first) < 2 || !rr.isRun(first[0]) {
		return reading{}, false
	}
	r, err := rr.readSpaced(first)
	if err != nil || len(r.rows) < 2 {
		return reading{}, false
	}
	areRows, isTall := separated.rows != nil, len(r.rows) > 2
	isAlike := slices.EqualFunc(first, later[0], func(a, b token) bool { return rr.width(a) == rr.width(b) })
	switch isTight := later[0][0].before.isTight(); {
	case len(later) > 1:
		if areRows || isTight || slices.ContainsFunc(later, func(segment []token) bool { return len(segment) > 1 }) {
			return reading{}, false
		}
	case isTight && (areRows || !isTall), areRows && isAlike && !isTall:
		return reading{}, false // rows in chunks, as in "ab cd/ef gh"
	}

	r = reading{rows: r.rows, words: append(r.words, texts(slices.Concat(later...))...)}
	const taken = "The last line was read as words to find."
	if areRows && (isAlike || len(later[0]) == 1) {
		return r.or(separated, taken, "read each line as one row"), true
	}
	if row, err := rr.row(later[0]); err == nil && len(r.words) == 1 && len(row) == len(r.rows[0]) {
		return r.or(reading{rows: append(slices.Clip(r.rows), row)}, taken, "read it as a row"), true
	}
	return r, true
}

// width counts the tiles of a token, which has none if it cannot be on a board.
func (rr rowReader) width(t token) int {
	tiles, _ := rr.tiles(t.text)
	return len(tiles)
}

// readSpaced reads rows that are split by spaces, or one run that is a square.
func (rr rowReader) readSpaced(tokens []token) (reading, error) {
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
	r := reading{rows: rows, words: texts(tokens[len(rows):])}
	if isSquareRun(len(first)) && len(rows) < 3 {
		square := reading{rows: squareOf(first), words: texts(tokens[1:])}
		if len(rows) == 1 {
			return square, nil
		}
		return r.or(square, "The first two pieces were read as rows.", "read the first as a square and the second as a word"), nil
	}
	return rr.withLastRowDoubt(r, false), nil
}

// readSpacedSquare reads single letters that fill a square, which is what a
// pasted board becomes in a box that turns line ends into spaces.
func (rr rowReader) readSpacedSquare(tokens []token) (reading, bool) {
	count := slices.IndexFunc(tokens, rr.isRun)
	if count < 0 {
		count = len(tokens)
	}
	tiles, err := rr.row(tokens[:count])
	if err != nil || !isSquareRun(count) {
		return reading{}, false
	}
	square := reading{rows: squareOf(tiles), words: texts(tokens[count:])}
	column := reading{rows: slices.Collect(slices.Chunk(tiles, 1)), words: square.words}
	return square.or(column, "The letters were read as a square.", "read them as one column"), true
}

// readSpacedThenWords reads a board of one line, where the commas or the line
// end that follow belong to the words.
func (rr rowReader) readSpacedThenWords(tokens []token, segments [][]token) (reading, bool) {
	lines, firstSegment := splitAt(tokens, lineEnd), segments[0]
	if len(splitAt(tokens, bar)) > 1 || len(lines) > 2 || !rr.isRun(tokens[0]) {
		return reading{}, false
	}
	r, err := rr.readSpaced(tokens)
	return r, err == nil && len(r.rows) > 1 && len(tokens)-len(r.words) <= len(firstSegment)
}
