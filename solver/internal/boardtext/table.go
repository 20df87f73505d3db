package boardtext

import (
	"slices"
	"strings"
)

// table is a board whose tiles stand apart, where their places or their letters
// in pairs mean more than the tokens alone would say.
type table struct {
	rows      [][]cell
	delimiter rune
	end       int
}

// cutTable reads a board with empty cells, indents or dice at the start of text.
// Any other text is left for [reader.readTokens].
func (rr *reader) cutTable(text string) (_ reading, rest string) {
	for _, separator := range []string{"/", "\n", ";", "|", ",", " "} {
		if !strings.Contains(text, separator) || separator == " " && !strings.Contains(text, "\t") {
			continue
		}
		t := rr.splitTable(text, separator)
		if len(t.rows) < 2 {
			continue
		}
		var r reading
		if t.delimiter != noDelimiter {
			r = rr.readEmptyCells(t)
		} else if separator == "\n" {
			r = rr.readIndents(t)
		}
		if r.rows == nil {
			r = rr.readDice(t)
		}
		return r, text[t.end:]
	}
	return reading{}, text
}

func (rr *reader) splitTable(text, separator string) table {
	t := table{delimiter: delimiterOf(text, separator)}
	from := 0
	for row := range strings.SplitSeq(text, separator) {
		to := from + len(row)
		if separator != "\n" {
			from = to - len(strings.TrimLeft(row, "\n"))
		}
		cells, end := rr.cutCells(text, from, to, t.delimiter)
		isCut := strings.Trim(text[end:to], " \t\n,;|/") != ""
		if t.areWords(cells, isCut) {
			break
		}
		if extra := t.wordsAmong(cells); extra < len(cells) {
			cells, end, isCut = cells[:extra], cells[extra].start, true
		}
		if len(cells) > 0 {
			t.rows, t.end = append(t.rows, cells), end
		}
		if from = to + len(separator); isCut {
			break
		}
	}
	return t
}

// delimiterOf returns what splits the cells of the first row. A first row of one
// cell may have lost its tabs, so the second counts for those.
func delimiterOf(text, separator string) rune {
	first, rest, _ := strings.Cut(text, separator)
	for _, delimiter := range "|;,\t" {
		if strings.ContainsRune(first, delimiter) {
			return delimiter
		}
	}
	if second, _, _ := strings.Cut(rest, separator); strings.Contains(second, "\t") {
		return '\t'
	}
	return noDelimiter
}

// areWords reports whether what looks like a row is words of one or two letters.
func (t table) areWords(cells []cell, isCut bool) bool {
	if len(t.rows) == 0 {
		return false
	}
	filled, dice := len(cells)-count(cells, cell.isEmpty), count(cells, cell.isDie)
	if isCut && (filled == 0 || len(cells) == 1 && cells[0].column == 0) {
		return true
	}
	if isCut && filled < len(t.rows[0]) && dice > count(cells, cell.isCapitalDie) && count(t.rows[0], cell.isDie) == len(t.rows[0]) {
		return true // the first line is rows of two
	}
	return dice > 0 && dice == filled && (len(cells) != len(t.rows[0]) || count(cells, cell.isCapitalDie) < dice)
}

// wordsAmong returns where words of two letters begin, past the width of the rows above.
func (t table) wordsAmong(cells []cell) int {
	if len(t.rows) == 0 {
		return len(cells)
	}
	if width := len(t.rows[0]); len(cells) > width && cells[width].isDie() && !slices.ContainsFunc(cells[width:], func(c cell) bool { return c.isTile }) {
		return width
	}
	return len(cells)
}
