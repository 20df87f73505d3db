package listfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// maxColumns bounds the work on a very long row, whose later cells share the last column.
const maxColumns = 200

// table is a file as its syntax cuts it, before any choice among its columns.
type table struct {
	columns   []column
	rows      int
	titles    []string
	delimiter string
	// isOneList is set where the syntax itself says that every cell is an entry.
	isOneList bool
	// isRagged is set where the rows have different numbers of cells, as those of a spreadsheet never do.
	isRagged bool
	// isKeys is set where the cells are the keys of a JSON object.
	isKeys bool
	// phrases holds the whole lines, if only spaces cut them and some are single words.
	phrases []string
}

// column holds no empty cells.
type column struct {
	heading string
	cells   []string
}

func (t *table) add(at int, cell string) {
	for at = min(at, maxColumns-1); len(t.columns) <= at; {
		t.columns = append(t.columns, column{})
	}
	if cell = strings.TrimSpace(cell); cell != "" {
		t.columns[at].cells = append(t.columns[at].cells, cell)
	}
}

// filled adds an entry for each row that lacks the column, so that it counts as skipped.
func (t *table) filled(c column) []string {
	return append(c.cells, slices.Repeat([]string{"(empty)"}, max(t.rows-len(c.cells), 0))...)
}

func cellsOf(columns []column) (cells []string) {
	if len(columns) == 1 {
		return columns[0].cells
	}
	for _, c := range columns {
		cells = append(cells, c.cells...)
	}
	return cells
}

// The usual headings. Those for a column of words come in two ranks, the surer first.
var (
	wordNames = [][]string{
		strings.Fields("word words wordlist word_list wort wörter mot mots palabra palabras parola parole woord woorden palavra palavras"),
		strings.Fields("headword term lemma entry entries"),
	}
	languageNames = strings.Fields("en de es fr it nl pt english german spanish french italian dutch portuguese deutsch español français")
	headingNames  = slices.Concat(wordNames[0], wordNames[1], languageNames,
		strings.Fields("id index count frequency freq rank score length definition meaning translation category pos type note notes"))
)

func sameHeading(a, b string) bool { return strings.EqualFold(alphabet.Bare(a), alphabet.Bare(b)) }

func isAmong(names []string, text string) bool {
	return slices.Contains(names, strings.ToLower(alphabet.Bare(text)))
}

var number = regexp.MustCompile(`^\s*[-+]?\d[\d.,%\s]*$`)

// isHeadings reports whether a row names the columns of the rows below it.
func (t *table) isHeadings(row []string, below [][]string, chosen string) bool {
	if len(row) > maxColumns || slices.ContainsFunc(row, number.MatchString) {
		return false
	}
	var last []string
	if len(below) > 0 {
		last = below[len(below)/2]
	}
	names, standsOut := 0, false
	for i, cell := range row {
		switch {
		case chosen != "" && sameHeading(cell, chosen), i < len(last) && hasLetter(cell) && number.MatchString(last[i]):
			return true
		case isAmong(headingNames, cell):
			names++
		}
		standsOut = standsOut || i < len(last) && isCapitalised(cell) && hasLetter(last[i]) && !isCapitalised(last[i])
	}
	// One name among words is no more than a word, unless the rows are those of a table.
	hasWordName := slices.ContainsFunc(row, func(cell string) bool { return isAmong(wordNames[0], cell) || isAmong(wordNames[1], cell) })
	return 2*names > countFilled(row) && (last == nil || !t.isOneList) || standsOut && share(row, isCapitalised) > 0.6 ||
		hasWordName && t.delimiter != " " && last != nil && !t.isOneList && !slices.ContainsFunc(row, func(cell string) bool { return isAmong(labels, cell) })
}

// addRows takes the headings from the first row, or from a fuller one just below it.
func (t *table) addRows(rows [][]string, chosen string, isUnderlined bool) {
	for at, row := range rows[:min(len(rows), maxTitles)] {
		if at > 0 && countFilled(row) <= countFilled(rows[at-1]) {
			break
		}
		if isUnderlined || t.isHeadings(row, rows[at+1:], chosen) && (at+1 == len(rows) || countFilled(row) >= countFilled(rows[at+1]) || !t.isHeadings(rows[at+1], rows[at+2:], chosen)) {
			for _, title := range rows[:at] {
				t.titles = append(t.titles, strings.Join(title, t.delimiter))
			}
			for _, heading := range row[:min(len(row), maxColumns)] {
				t.columns = append(t.columns, column{heading: strings.TrimSpace(heading)})
			}
			rows, t.isOneList = rows[at+1:], false
			break
		}
	}
	t.rows = len(rows)
	for _, row := range rows {
		t.isRagged = t.isRagged || len(row) != len(rows[0])
		for at, cell := range row {
			t.add(at, cell)
		}
	}
}

func countFilled(row []string) int {
	return len(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" }))
}
