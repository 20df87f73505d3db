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

func isSquareRun(tiles int) bool { return tiles == 9 || tiles == 16 || tiles == 25 || tiles == 36 }

func squareOf(tiles []string) [][]string {
	side := 1
	for side*side < len(tiles) {
		side++
	}
	return slices.Collect(slices.Chunk(tiles, side))
}

// withLastRowDoubt notes that the last row could be a word to find: if it stands
// apart from the others, if there is no other word, or if it is in the dictionary.
func (rr rowReader) withLastRowDoubt(r reading, standsApart bool) reading {
	last := len(r.rows) - 1
	word := strings.Join(r.rows[last], "")
	if last < 2 || len(r.rows[last]) == 1 || !standsApart && len(r.words) > 0 && !rr.lex.Contains(word) {
		return r
	}
	other := reading{rows: r.rows[:last], words: append([]string{word}, r.words...)}
	return r.or(other, "The last row could also be a word to find, and was read as a row.", "look for it as a word")
}
