package boardtext

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// row is a stretch of text that is read as a row.
type row struct {
	tiles []string
	cells []cell // those that the tiles come from
	// gap is what stands between it and the row above, and label is its number or bullet.
	gap, label string
	// beside is what follows its tiles before the row ends, and end is where the tiles end in the text.
	beside string
	end    int
}

// rowLabel matches the number or the bullet before a row.
var rowLabel = pattern(`(?i)^\s*(?:(?:row ?)?\d+(?:[.):] *|[,;|\t]| +\|? ?)|> |[-*•] +(\pL\pL))`)

// maxSlips is how many rows are followed that have the wrong length or another gap, in case the board goes on after them.
const maxSlips = 3

// cutRows reads rows from the start of a text for as long as they are as wide as the first.
func (rr *reader) cutRows(text string, s style) (rows []row) {
	width, slips, gapFrom := 0, 0, 0
	for at := 0; at < len(text) && slips <= maxSlips; {
		end := at + s.rowEnd(text[at:])
		r := rr.readRow(text[at:end], s, width, rows)
		r.gap, r.end = text[gapFrom:end-len(strings.TrimLeft(text[at:end], " "))], at+r.end
		switch fits := len(r.tiles) > 0 && (width == 0 || len(r.tiles) == width); {
		case strings.HasPrefix(r.gap, "/\n\n") || isKeywordAt(text[at+len(r.label):], r, rows) || len(r.beside) > 1 && isBankLabel(text[at:end]):
			return rows
		case !fits && !hasLetter(text[at:end]): // a rule or nothing, which is part of the gap
		case len(r.tiles) == 0:
			return rows
		default:
			rows, gapFrom, width = append(rows, r), end, cmp.Or(width, len(r.tiles))
			if s.rowEnds == spaces && !hasLetter(r.beside) {
				gapFrom = r.end // a comma before the space is part of the gap
			}
			if n := len(rows); !fits || n > 2 && gapKind(r.gap) != gapKind(rows[1].gap) {
				slips++
			}
		}
		_, size := utf8.DecodeRuneInString(text[end:])
		rr.work, at = rr.work-(end+size-at), end+size
	}
	return rows
}

// isKeywordAt reports whether a row is the word find, or a label, with more to follow.
func isKeywordAt(text string, r row, above []row) bool {
	if len(r.cells) == 0 {
		return false
	}
	first := r.cells[0]
	isFind := len(above) > 0 && !isTight(r.gap) && isKeyword(first.text, FindKeyword) && strings.HasPrefix(text[first.end:], " ")
	return isFind && hasLetter(text[first.end:]) || strings.HasSuffix(first.text, ":")
}

// isTight reports whether a gap is a mark with no space beside it.
func isTight(gap string) bool { return gap != "" && !strings.ContainsFunc(gap, unicode.IsSpace) }

// readRow takes cells until they make some width, or all that it can if that is 0.
func (rr *reader) readRow(text string, s style, width int, above []row) (r row) {
	if s.rowEnds == "" && strings.ContainsAny(text[:min(len(text), 10)], "0123456789-*•>") {
		if at := rowLabel().FindStringSubmatchIndex(text); at != nil {
			r.label = text[:cmp.Or(max(at[2], 0), at[1])]
		}
	}
	cells := s.cells(text[len(r.label):])
	for i, c := range cells {
		isFull := width > 0 && len(r.tiles) >= width
		isStray := s.pieces != oneRun && len(r.cells) > 1 && isOneTile(c.text) && hasLetter(c.text) // it makes the row too long, and is no word
		if isFull && !isStray || !s.takes(c, r) {
			break
		}
		tiles := rr.tiles(c.text)
		if s.pieces >= tilesOf2 && len(tiles) > 1 && alphabet.IsLetters(c.text) && (len(cells) > 1 || width <= 1) {
			tiles = []string{rr.letters.Fold(c.text)}
		}
		r.tiles, r.cells, r.end = append(r.tiles, tiles...), cells[:i+1], c.end
	}
	// Only empty cells are missing if the first row ends with as many.
	if s.pieces >= tilesOf2 && len(above) > 0 && len(r.tiles) > 0 && len(r.tiles) < width && all(above[0].tiles[len(r.tiles):], isEmpty) {
		r.tiles = append(r.tiles, make([]string, width-len(r.tiles))...)
	}
	r.end += len(r.label)
	r.beside = text[r.end:]
	return r
}

// takes reports whether a cell can be the next of a row.
func (s style) takes(c cell, r row) bool {
	switch {
	case c.text == "":
		return true
	case len(r.cells) > 0 && isAnyKeyword(c.text):
		return false
	case s.pieces == oneRun:
		return all(r.tiles, isEmpty)
	}
	return s.pieces != tilesOf2 || isShort(c.text)
}

func isEmpty(tile string) bool { return tile == "" }
