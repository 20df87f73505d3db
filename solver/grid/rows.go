package grid

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// rowReader reads a board in any of the ways in which one is written.
type rowReader struct {
	lex     *lexicon.Lexicon
	letters alphabet.Alphabet
}

// readRows reads a board that is not an array, and the words after it. With
// onlyBoard, a last line of another length is a mistake and not the words.
func (rr rowReader) readRows(tokens []token, onlyBoard bool) (reading, error) {
	if len(tokens) == 0 {
		return reading{}, &lexicon.InputError{Problem: "A board is missing: write its rows with / between them."}
	}
	separator := rr.rowSeparator(tokens)
	if separator == 0 {
		return rr.readSpaced(tokens)
	}
	segments := splitAt(tokens, separator)
	r, err := rr.readSeparated(segments, onlyBoard)
	if err != nil && !onlyBoard {
		if spaced, ok := rr.readSpacedThenWords(tokens, segments); ok {
			return spaced, nil
		}
	}
	return r, err
}

// rowSeparator returns the gaps that end a row, or 0 if only spaces can.
func (rr rowReader) rowSeparator(tokens []token) gap {
	var gaps gap
	for _, t := range tokens[1:] {
		gaps |= t.before
	}
	gaps |= tokens[len(tokens)-1].after & bar
	firstLine := splitAt(tokens, lineEnd)[0]
	switch {
	case gaps&lineEnd != 0 && len(firstLine) > 1 && len(firstLine) == len(splitAt(firstLine, bar)) &&
		!slices.ContainsFunc(firstLine, rr.isRun) && isSecondLineLike(tokens[len(firstLine):]):
		return lineEnd // a table, with bars between its cells
	case gaps&(bar|lineEnd) != 0:
		return bar | lineEnd
	}
	return gaps & comma
}

func isSecondLineLike(rest []token) bool { return len(rest) > 1 && rest[1].before&bar != 0 }

func splitAt(tokens []token, separator gap) [][]token {
	var segments [][]token
	start := 0
	for i := 1; i <= len(tokens); i++ {
		if i == len(tokens) || tokens[i].before&separator != 0 {
			segments, start = append(segments, tokens[start:i]), i
		}
	}
	return segments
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
	return rr.withLastRowDoubt(r), nil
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

func isSquareRun(tiles int) bool { return tiles == 9 || tiles == 16 || tiles == 25 || tiles == 36 }

func squareOf(tiles []string) [][]string {
	side := 1
	for side*side < len(tiles) {
		side++
	}
	return slices.Collect(slices.Chunk(tiles, side))
}

// readSeparated reads a row from each segment, up to where the words begin.
func (rr rowReader) readSeparated(segments [][]token, onlyBoard bool) (reading, error) {
	first, err := rr.row(segments[0])
	if err != nil {
		return reading{}, err
	}
	r := reading{rows: [][]string{first}}
	for i := 1; i < len(segments); i++ {
		segment, later := segments[i], slices.Concat(segments[i+1:]...)
		mayBeWords := !onlyBoard && i >= 2 && len(later) == 0 && segment[0].before&thenSpace != 0
		row, rest := rr.cutRow(segment, len(first))
		// "see a" is not a row of four unless the first row is in pieces too.
		if taken := segment[:len(segment)-len(rest)]; mayBeWords && len(segments[0]) == 1 && len(taken) > 1 && slices.ContainsFunc(taken, rr.isRun) {
			row = nil
		}
		switch {
		case row != nil && len(rest) == 0 && len(later) > 0:
			r.rows = append(r.rows, row)
		case row != nil && (len(later) == 0 || rr.beginsWords(rest, segment[0].before, later)):
			r.rows, r.words = append(r.rows, row), texts(slices.Concat(rest, later))
			if mayBeWords && rr.isRun(segment[0]) {
				r = rr.withLastRowDoubt(r)
			}
			return r, nil
		case mayBeWords && (len(segment) == 1 || len(segments[0]) == 1 || slices.ContainsFunc(segment, rr.isRun)):
			r.words = texts(segment)
		default:
			return reading{}, rr.rowError(i, segment, len(first))
		}
	}
	return r, nil
}

// beginsWords reports whether what is left over after a row begins the words,
// although separators follow. Those must not be the kind that split the rows.
func (rr rowReader) beginsWords(rest []token, rowGap gap, later []token) bool {
	splitsRows := func(t token) bool { return t.before&rowGap&(bar|lineEnd) != 0 }
	return rr.isRun(rest[0]) && !slices.ContainsFunc(later, splitsRows)
}

// withLastRowDoubt notes that the last row could be a word to find, if there is
// no other or if it is in the dictionary.
func (rr rowReader) withLastRowDoubt(r reading) reading {
	last := len(r.rows) - 1
	word := strings.Join(r.rows[last], "")
	if last < 2 || len(r.words) > 0 && !rr.lex.Contains(word) {
		return r
	}
	other := reading{rows: r.rows[:last], words: append([]string{word}, r.words...)}
	return r.or(other, "The last row could also be a word to find, and was read as a row.", "look for it as a word")
}

// cutRow takes whole tokens until they make a row of some width. The row is nil
// if they do not.
func (rr rowReader) cutRow(segment []token, width int) (row []string, rest []token) {
	if row, err := rr.tiles(segment[0].text); err == nil && len(row) == width && (len(segment) != width || !rr.isSpacedQu(segment, 0) || rr.isRun(segment[width-1])) {
		return row, segment[1:]
	}
	for i := range segment {
		tiles, err := rr.tilesAmong(segment, i)
		if row = append(row, tiles...); err != nil || len(row) > width {
			break
		}
		if len(row) == width {
			return row, segment[i+1:]
		}
	}
	return nil, segment
}

// rowError blames the segment's first run, or else its spaced letters.
func (rr rowReader) rowError(index int, segment []token, width int) error {
	if end := slices.IndexFunc(segment[1:], rr.isRun); end >= 0 {
		if row, err := rr.row(segment[:end+1]); err != nil || len(row) != width {
			segment = segment[:end+1]
		}
	}
	row, err := rr.row(segment)
	if err != nil {
		return err
	}
	return rowLengthError(index, row, width)
}
