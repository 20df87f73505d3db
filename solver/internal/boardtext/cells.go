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

// cutSquare reads a square that is typed as one list: with commas, or with spaces
// if some of its tiles are dice.
func (rr *reader) cutSquare(text string) (_ reading, rest string) {
	cells, end := rr.cutCells(text, 0, len(text), ',')
	minSide := 2
	if len(cells) < minSide*minSide {
		cells, end = rr.cutCells(text, 0, len(text), noDelimiter)
		minSide = minRunSide
	}
	// Words of two letters may follow.
	for last := len(cells) - 1; last >= 0 && !cells[last].isTile; last-- {
		if cells[last].isDie() && squareSide(len(cells)) > 0 && (minSide == 2 && len(cells) > 4 || isCapitalised(cells[last].text)) {
			break
		}
		cells, end = cells[:last], cells[last].start
	}
	dice := count(cells, cell.isDie)
	if squareSide(len(cells)) < minSide || 2*dice > len(cells) || minSide != 2 && dice == 0 {
		return reading{}, text
	}
	if next := rr.tokenize(text[end:]); len(next) > 0 && (next[0].isTile || next[0].before&bar != 0 || next[0].isDie() && next[0].after&separators != 0) {
		return reading{}, text // a first row
	}
	return squareOrColumn(rr.tilesOf(cells)), text[end:]
}

func count[T cell | token | line](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}
