package listfile

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// header is a row of column names, of which one is for the words.
type header struct {
	delimiter rune
	column    int
	// below is the text under it.
	below string
}

const maxTitles = 3

// findHeader looks among the opening lines, where only titles may come before it.
func findHeader(text string) (header, bool) {
	seen := 0
	for rest := text; rest != "" && seen <= maxTitles; {
		end := indexOrEnd(rest, strings.IndexAny(rest, "\r\n"))
		raw := rest[:end]
		rest = rest[min(end+1, len(rest)):]
		line, holdsAny := tidy(raw)
		// A column of row numbers is often named #, which elsewhere starts a comment.
		isComment := !holdsAny && strings.IndexAny(raw, delimiters) != 1
		if h, ok := headerIn(alphabet.Visible(raw), rest); ok && !isComment {
			return h, true
		}
		if !holdsAny {
			continue
		}
		seen++
		// Merged cells above the column names leave empty ones.
		delimiter := shapeOf(strings.TrimRight(line, delimiters)).delimiter
		hasMergedCells := strings.Contains(line, string(delimiter)+string(delimiter))
		if delimiter != 0 && delimiter != ' ' && !strings.HasPrefix(line, "sep=") && !hasMergedCells {
			break
		}
	}
	return header{}, false
}

func headerIn(line, below string) (header, bool) {
	for _, delimiter := range delimiters + " " {
		cells := splitRow(line, delimiter)
		h := header{delimiter: delimiter, column: wordColumn(cells), below: below}
		if h.column >= 0 && len(cells) > 1 && h.fits(cells) {
			return h, true
		}
	}
	return header{}, false
}

func splitRow(line string, delimiter rune) []string {
	if delimiter == ' ' {
		return strings.Fields(line)
	}
	return strings.Split(line, string(delimiter))
}

// wordColumn returns the index of the cell that names the words, or -1.
func wordColumn(cells []string) int {
	for _, name := range wordNames {
		if at := slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(alphabet.Bare(cell), name) }); at >= 0 {
			return at
		}
	}
	return -1
}

// fits tells a header from a line of entries that happens to hold the word "word".
func (h header) fits(cells []string) bool {
	const maxColumns = 100
	if len(cells) > maxColumns {
		return false
	}
	usual, filled := countNames(cells)
	if filled < 2 || h.delimiter == ' ' && usual < filled {
		return false
	}
	isWord := strings.EqualFold(alphabet.Bare(cells[h.column]), "word")
	for next := range lines(h.below) {
		last := strings.TrimSpace(cells[len(cells)-1])
		goesOn := h.delimiter == ',' && last == ""
		repeats := last != "" && h.column < len(cells)-1 && strings.HasSuffix(next, last)
		return strings.ContainsRune(next, h.delimiter) && (usual > 1 || shapeOf(next).number || isWord && !goesOn && !repeats)
	}
	return isWord && 2*usual >= filled || usual > 1 && filled < 10
}

// countNames counts the cells that are usual names for columns, and those that
// hold anything. Both are 0 if a cell is a number, a sentence or a repeat.
func countNames(cells []string) (usual, filled int) {
	const maxWordsInName = 3
	var names []string
	for _, cell := range cells {
		name := strings.ToLower(alphabet.Bare(cell))
		switch {
		case name == "":
			continue
		case strings.Trim(name, "0123456789.") == "" || len(strings.Fields(name)) > maxWordsInName || slices.Contains(names, name):
			return 0, 0
		case slices.Contains(wordNames, name) || slices.Contains(columnNames, name) || strings.Contains(name, "_"):
			usual++
		}
		names = append(names, name)
	}
	return usual, len(names)
}

// entries yields the cells of the named column. A row without one counts as skipped.
func (h header) entries() iter.Seq[string] {
	return func(yield func(string) bool) {
		for row := range h.rows() {
			line, holdsAny := tidy(strings.Join(row, string(h.delimiter)))
			if !holdsAny || isRule(strings.ReplaceAll(line, ":", "")) {
				continue
			}
			var cell string
			if h.column < len(row) {
				cell, _ = tidy(row[h.column])
			}
			if !yield(cmp.Or(unquote(cell), notAWord(line))) {
				return
			}
		}
	}
}

func (h header) rows() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		// Quotes matter only where they can hide a delimiter before the word, and
		// only those in a CSV can be trusted to close.
		if h.column == 0 || h.delimiter != ',' && h.delimiter != ';' {
			for line := range strings.FieldsFuncSeq(h.below, alphabet.IsLineEnd) {
				if !yield(splitRow(line, h.delimiter)) {
					return
				}
			}
			return
		}
		table := csv.NewReader(strings.NewReader(strings.ReplaceAll(h.below, "\r", "\n")))
		table.Comma, table.FieldsPerRecord, table.LazyQuotes, table.TrimLeadingSpace = h.delimiter, -1, true, true
		for row, err := table.Read(); !errors.Is(err, io.EOF) && yield(row); {
			row, err = table.Read()
		}
	}
}
