package boardtext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// noDelimiter means that spaces split the cells of a row.
const noDelimiter rune = -1

// cell is a place in a row whose tiles stand apart.
type cell struct {
	token      // with no text if the cell is empty
	column int // in characters, from the start of the row
	start  int // in bytes, in the whole text
}

func (c cell) isEmpty() bool { return c.text == "" }

// isDie reports whether a token is two letters that could be one tile.
func (t token) isDie() bool { return t.width == 2 && !t.isTile && alphabet.IsLetters(t.text) }

func (c cell) isCapitalDie() bool { return c.isDie() && isCapitalised(c.text) }

func isCell(t token) bool { return t.isTile || t.isDie() }

// isCapitalised reports whether text is written as Th is.
func isCapitalised(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first) && size < len(text) && !strings.ContainsFunc(text[size:], func(r rune) bool { return !unicode.IsLower(r) })
}

// cutCells reads the cells of text[from:to], up to the first thing that is not
// one, and returns where that is.
func (rr *reader) cutCells(text string, from, to int, delimiter rune) (cells []cell, end int) {
	endsField := func(r rune) bool {
		_, isGap := gapOf(r)
		return isGap
	}
	isFilled, column := false, 0 // since the last delimiter
	for at := from; at < to; {
		r, size := utf8.DecodeRuneInString(text[at:to])
		switch {
		case r == delimiter:
			if !isFilled {
				cells = append(cells, cell{start: at})
			}
			isFilled = false
		case r == '\n' || endsField(r) && !unicode.IsSpace(r):
			to = at
			continue
		case !endsField(r):
			if size = strings.IndexFunc(text[at:to], endsField); size < 0 {
				size = to - at
			}
			t := rr.newToken(text[at : at+size])
			if t.text == "" {
				break
			}
			if !isCell(t) || isFilled && delimiter != noDelimiter {
				to = at
				continue
			}
			cells, isFilled = append(cells, cell{t, column, at}), true
		}
		column += utf8.RuneCountInString(text[at : at+size])
		at += size
	}
	if len(cells) > 0 && !isFilled {
		cells = append(cells, cell{start: to})
	}
	return cells, to
}

// tilesOf reads each cell as one tile.
func (rr *reader) tilesOf(cells []cell) []string {
	row := make([]string, len(cells))
	for i, c := range cells {
		tiles, _ := rr.tiles(c.text) // a cell is known to hold tiles
		row[i] = strings.Join(tiles, "")
	}
	return row
}

func count[T cell | token | line | string](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}
