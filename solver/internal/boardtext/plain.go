package boardtext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// readPlain reads the form that Wordbot itself writes, which has only one reading: rows with slashes between
// them, any words after find, and an option. It also takes a square of the letters A to Z, as one run or with
// spaces between its rows. A batch holds little else, and judging takes far longer than solving a small board.
func (rr *reader) readPlain(text string) (r Reading, ok bool) {
	text, words, hasFind := strings.Cut(text, " "+FindKeyword+" ")
	if hasFind {
		r.Words = strings.Split(words, " ")
	}
	pieces := strings.Split(text, " ")
	if last := len(r.Words) - 1; last > 0 && optionOf(r.Words[last]) != "" {
		r.Words, r.Option = r.Words[:last], optionOf(r.Words[last])
	} else if last := len(pieces) - 1; !hasFind && last > 0 && optionOf(pieces[last]) != "" {
		pieces, r.Option = pieces[:last], optionOf(pieces[last])
	}
	isOrdinary := func(piece string) bool {
		return len(piece) > 1 && isPlain(piece) && !isAnyKeyword(piece) && !isKeyword(piece, "words")
	}
	switch hasSlash := strings.Contains(pieces[0], "/"); {
	case strings.Contains(text, "Qu") || strings.Contains(text, "]/[") && bracketedRows().MatchString(text) || !all(r.Words, isWritten):
		return r, false
	case hasSlash && (len(pieces) == 1 || !hasFind && !strings.HasSuffix(pieces[0], "/") && all(pieces[1:], isOrdinary)):
		r.Words = append(r.Words, pieces[1:]...)
		board, isClosed := strings.CutSuffix(pieces[0], "/")
		r.Rows = rr.writtenRows(strings.Split(board, "/"))
		if r.Rows != nil && !isClosed && isSplit(r.Rows) {
			return r, false // its dots may only split the tiles
		}
	case !all(pieces, isOrdinary):
	case len(pieces) == 1 && rr.isSquareRun(len(pieces[0])):
		r.Rows = slices.Collect(slices.Chunk(rr.tiles(pieces[0]), squareSide(len(pieces[0]))))
	case len(pieces) == len(pieces[0]) && len(pieces) >= minRunSide && (hasFind || isSurelyRow(pieces)):
		r.Rows = rr.writtenRows(pieces)
	}
	return r, r.Rows != nil
}

// isWritten reports whether a word is as Wordbot writes one: its letters, in quotes if they spell an option.
func isWritten(word string) bool {
	return word != "" && isPlain(word) || alphabet.IsLetters(word) || optionOf(strings.Trim(word, `"`)) != ""
}

// writtenRows returns nil unless the rows are all as long, and have only letters, dots, question marks and tiles in brackets.
func (rr *reader) writtenRows(texts []string) [][]string {
	rows, tiles := make([][]string, len(texts)), make([]string, 0, len(texts)*len(texts[0]))
	isOther := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) && !strings.ContainsRune(".?[]", r) }
	isMarked := false
	for i, text := range texts {
		start := len(tiles)
		switch {
		case text == "":
			return nil
		case isPlain(text):
			tiles = rr.appendPlain(tiles, text)
		case strings.ContainsFunc(text, isOther) || alphabet.Visible(text) != spellEmoji(text):
			return nil
		default:
			tiles, isMarked = append(tiles, rr.tiles(text)...), true
		}
		rows[i] = slices.Clip(tiles[start:])
		if len(rows[i]) != len(rows[0]) {
			return nil
		}
	}
	if !isMarked {
		return rows
	}
	if rows, err := withMarksRead(rows); err == nil {
		return rows
	}
	return nil
}

// isSurelyRow reports whether the last of some rows has a letter that the others lack, and so cannot be a word on them.
func isSurelyRow(rows []string) bool {
	last, others := strings.ToLower(rows[len(rows)-1]), strings.ToLower(strings.Join(rows[:len(rows)-1], ""))
	return strings.ContainsFunc(last, func(r rune) bool { return r != 'u' && !strings.ContainsRune(others, r) })
}
