package boardtext

import (
	"slices"
	"strings"
)

// readPlain reads what a batch of boards nearly always holds: the letters A to Z,
// as rows or as one square, and perhaps an option. The steps give the same reading,
// but take a fifth of the time that a small board needs in all.
func (rr *reader) readPlain(text string) (reading, bool) {
	var r reading
	if at := strings.LastIndexByte(text, ' '); at >= 0 {
		if r.option = (token{text: text[at+1:]}).option(); r.option != "" {
			text = text[:at]
		}
	}
	width := strings.IndexAny(text, "/ ")
	if width < 0 {
		if !rr.isSquareRun(len(text)) || !rr.isPlain(text) || strings.Contains(text, "Qu") {
			return r, false
		}
		r.rows = squareOf(rr.appendPlain(make([]string, 0, len(text)), text))
		return r, true
	}
	// Narrow rows may be dice, and a wide one an option or a square.
	separator := text[width : width+1]
	if width < 3 || separator == " " && width > len(FindKeyword) {
		return r, false
	}
	tiles := make([]string, 0, len(text))
	r.rows = make([][]string, 0, len(text)/width)
	for row := range strings.SplitSeq(text, separator) {
		if len(row) != width || !rr.isPlain(row) || strings.EqualFold(row, FindKeyword) || strings.Contains(row, "Qu") {
			return r, false
		}
		tiles = rr.appendPlain(tiles, row)
		r.rows = append(r.rows, slices.Clip(tiles[len(tiles)-width:]))
	}
	if separator == " " {
		r = rr.withLastRowDoubt(r, false).followedBy(reading{option: r.option})
	}
	return r, true
}

func (rr *reader) appendPlain(tiles []string, text string) []string {
	for i := range len(text) {
		tiles = append(tiles, rr.letters.FoldASCII(text[i]))
	}
	return tiles
}
