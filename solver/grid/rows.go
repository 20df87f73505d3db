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
	segments := splitAt(tokens, separator)
	if separator == 0 || len(segments) == 1 && rr.styleOf(tokens) == inChunks && rr.isRun(tokens[0]) {
		return rr.readSpaced(tokens)
	}
	r, err := rr.readSeparated(segments, onlyBoard)
	if onlyBoard {
		return r, err
	}
	if spaced, ok := rr.readSpacedAboveWords(segments, r); ok {
		return spaced, nil
	}
	if err != nil {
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
