package listfile

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

const (
	maxHeadings = 10
	maxColumn   = 4
	delimiters  = "\t,;|"
)

// layout says where the words are in the lines of a file.
type layout struct {
	// headings is the number of lines above the words.
	headings int
	// everyField is set for rows of words, and for a list in brackets.
	everyField bool
	// column is the number of columns before the words, such as a row number.
	column int
	// hasPhrases is set among single words, where a space does not end an entry.
	hasPhrases bool
	// body is the shape of most lines.
	body shape
}

// shape is what comes after the first field of a line.
type shape struct {
	delimiter rune // 0 if nothing does, and ' ' for spaces alone
	number    bool // the second field is a number
}

func layoutOf(s survey) layout {
	sample := s.sample
	last := sample[len(sample)-1]
	if at := listStart(sample); at >= 0 && sample[at][0] == '[' && !strings.Contains(sample[at], "]") {
		return layout{headings: at, everyField: true}
	}
	if len(sample) == 1 || isTitledLine(sample) {
		return layout{headings: len(sample) - 1, everyField: true}
	}

	l := layout{body: commonShape(sample)}
	if s.lines > sampleLines && s.mostlySingle(0) && l.body.delimiter == ' ' {
		l.body = shape{}
	}
	for l.headings < min(len(sample)-1, maxHeadings) && l.isHeading(sample[l.headings], sample[l.headings+1], last) {
		l.headings++
	}
	body := sample[l.headings:]
	if !slices.ContainsFunc(sample[:l.headings], l.namesColumns) && areRowsOfWords(body) {
		l.everyField = true
		return l
	}
	for l.column < maxColumn && l.body.delimiter != 0 && !l.findsLetters(body) {
		l.column++
	}
	if l.column == maxColumn {
		l.column = 0
	}
	l.hasPhrases = s.mostlySingle(l.headings) || l.column > 0 && l.endsMostLines(body)
	return l
}

func (l layout) namesColumns(heading string) bool {
	return shapeOf(heading).delimiter == l.body.delimiter && l.body.delimiter != ' ' && isColumnNames(heading, l.body)
}

// endsMostLines reports whether most entries have nothing after them, as in a
// numbered list.
func (l layout) endsMostLines(sample []string) bool {
	ended := 0
	for _, line := range sample {
		if len(strings.Fields(line)) == l.column+1 {
			ended++
		}
	}
	return l.body.delimiter == ' ' && 2*ended > len(sample)
}

// listStart returns the line that opens a list in brackets, or -1. Only a title
// may stand above it, and not a column of words.
func listStart(sample []string) int {
	for i, line := range sample[:min(len(sample), maxHeadings+1)] {
		if line[0] == '[' || line[0] == '{' {
			return i
		}
		if i > 0 && alphabet.IsLetters(line) {
			break
		}
	}
	return -1
}

func (l layout) findsLetters(sample []string) bool {
	return slices.ContainsFunc(sample, func(line string) bool { return strings.ContainsFunc(l.entry(line), unicode.IsLetter) })
}

// commonShape returns the commonest shape, and of those the one found latest.
func commonShape(sample []string) shape {
	counts := map[shape]int{}
	var common shape
	for _, line := range sample {
		s := shapeOf(line)
		if counts[s]++; counts[s] >= counts[common] {
			common = s
		}
	}
	return common
}

func shapeOf(line string) shape {
	_, delimiter, rest := cutField(line, isDelimiter)
	if trimmed := strings.TrimLeft(rest, " "); delimiter == ' ' && trimmed != "" && strings.ContainsRune(delimiters, rune(trimmed[0])) {
		delimiter, rest = rune(trimmed[0]), trimmed[1:]
	}
	second, _ := utf8.DecodeRuneInString(alphabet.Bare(rest))
	return shape{delimiter, unicode.IsDigit(second)}
}

// entries yields those of the lines below the headings. The guess names one
// doubtful heading, so any more of them count as skipped entries.
func (l layout) entries(text string, sample []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, heading := range l.doubtfulHeadings(sample) {
			if i > 0 && !yield(notAWord(heading)) {
				return
			}
		}
		skip := l.headings
		for line := range lines(text) {
			if skip > 0 {
				skip--
			} else if !l.yieldEntries(line, yield) {
				return
			}
		}
	}
}

func (l layout) yieldEntries(line string, yield func(string) bool) bool {
	switch {
	case isBare(line):
		return yield(line)
	case l.everyField:
		for _, field := range fieldsOf(line) {
			if !yield(unquote(strings.TrimSpace(field))) {
				return false
			}
		}
		return true
	}
	return yield(l.entry(line))
}

func (l layout) entry(line string) string {
	// Where something else parts the columns, "ice cream" is one entry.
	spacesPart := l.body.delimiter == 0 || l.body.delimiter == ' ' || !strings.ContainsRune(line, l.body.delimiter)
	ends := func(r rune) bool {
		return isDelimiter(r) && (r == '\t' || !unicode.IsSpace(r) || spacesPart) && (r != '/' || l.body.delimiter == '/')
	}
	rest := strings.TrimLeft(line, "| ")
	for range l.column {
		_, _, rest = cutField(rest, ends)
		rest = strings.TrimLeft(rest, " ")
	}
	spacesPart = spacesPart && !l.hasPhrases
	field, _, _ := cutField(rest, ends)
	return unquote(strings.TrimSpace(field))
}

// isDelimiter includes the slash that a Hunspell list puts before a word's flags.
func isDelimiter(r rune) bool {
	return unicode.IsSpace(r) || alphabet.IsComma(r) || r == ';' || r == '|' || r == '/'
}

func cutField(line string, ends func(rune) bool) (field string, delimiter rune, rest string) {
	from := 0
	if line != "" && line[0] == '"' {
		from = strings.IndexByte(line[1:], '"') + 1
	}
	at := strings.IndexFunc(line[from:], ends)
	if at < 0 {
		return line, 0, ""
	}
	delimiter, size := utf8.DecodeRuneInString(line[from+at:])
	if delimiter != '\t' && unicode.IsSpace(delimiter) {
		delimiter = ' '
	}
	return line[:from+at], delimiter, line[from+at+size:]
}

// unquote strips quotes only in pairs, since 'tis and dogs' are not words.
func unquote(entry string) string {
	first, size := utf8.DecodeRuneInString(entry)
	last, _ := utf8.DecodeLastRuneInString(entry[size:])
	if (alphabet.IsQuote(first) || first == '`') && (alphabet.IsQuote(last) || last == '`') {
		return alphabet.Bare(entry)
	}
	return entry
}
