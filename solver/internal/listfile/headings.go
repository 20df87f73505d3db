package listfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// isHeading tells a title or a row of column names from an entry. The typical
// line shows how entries are written. In doubt a line is an entry, since a word
// too many does less harm than one lost.
func (l layout) isHeading(line, next, typical string) bool {
	s := shapeOf(line)
	standsOut := standsOutFrom(line, typical)
	switch {
	case isRule(line) || isRule(next) || strings.HasPrefix(line, "sep="):
		return true
	case s.delimiter == 0:
		return strings.HasSuffix(line, ":") || isName(line) && (standsOut || l.body.delimiter != 0)
	case s.delimiter == ' ' && s != l.body:
		fields := strings.Fields(line)
		return standsOut || !s.number && (len(fields) > 2 || slices.ContainsFunc(fields, isName))
	}
	return isColumnNames(line, l.body) || standsOut && s != l.body && !s.number
}

func isColumnNames(line string, body shape) bool {
	fields := alphabet.Fields(line)
	if len(fields) > 0 && body.delimiter != '|' && rune(line[0]) == body.delimiter && isName(fields[0].Text) && !shapeOf(line[1:]).number {
		return true // The first column, of row numbers, has no name.
	}
	if len(fields) < 2 || shapeOf(line).number || !isName(fields[0].Text) && !isName(fields[1].Text) {
		return false
	}
	return body.number || isName(fields[0].Text) && isName(fields[1].Text)
}

// The usual names for a column of words, the surest first, and for a list or its
// other columns.
var (
	wordNames   = strings.Fields("word words headword term lemma entry wort wörter palabra palabras mot mots")
	listNames   = strings.Fields("wordlist list dictionary")
	columnNames = strings.Fields("id index count frequency freq rank score length definition meaning pos type note notes")
)

func isName(text string) bool {
	name := strings.ToLower(alphabet.Bare(text))
	return slices.Contains(wordNames, name) || slices.Contains(listNames, name) || slices.Contains(columnNames, name)
}

func isRule(line string) bool { return len(line) > 2 && strings.Trim(line, "-=_*+| ") == "" }

func isCapitalised(line string) bool {
	first, _ := utf8.DecodeRuneInString(alphabet.Bare(line))
	return unicode.IsUpper(first)
}

// standsOutFrom reports whether a line is written as a title, and the typical one
// is not: it has no capital to start, or nothing but capitals.
func standsOutFrom(line, typical string) bool {
	hasLower := func(text string) bool { return strings.ContainsFunc(text, unicode.IsLower) }
	return isCapitalised(line) && (!isCapitalised(typical) || hasLower(line) && !hasLower(typical) && strings.Contains(line, " "))
}

// isPlainTitle reports whether a line can hardly be an entry with a note.
func isPlainTitle(line, next string) bool {
	fields := strings.Fields(line)
	return isRule(line) || isRule(next) || strings.TrimRight(line, ":"+delimiters) != line ||
		slices.ContainsFunc(fields, isName) && (len(fields) <= 3 || isCapitalised(line))
}

// isLineOfWords allows for a few entries that are not words, but not for the
// numbers of a table's row.
func isLineOfWords(line string) bool {
	fields, words := alphabet.Fields(line), 0
	for _, field := range fields {
		if alphabet.IsLetters(field.Text) {
			words++
		}
	}
	return words > 2 && 2*words > len(fields) && !shapeOf(line).number || words == 2 && len(fields) == 3 && !strings.ContainsFunc(line, unicode.IsDigit)
}

// isTitledLine reports whether lines are a title and then one line of all the words.
func isTitledLine(lines []string) bool {
	titles, last := lines[:len(lines)-1], lines[len(lines)-1]
	if len(titles) > maxHeadings || !isLineOfWords(last) {
		return false
	}
	words, body := len(alphabet.Fields(last)), shapeOf(last)
	for i, title := range titles {
		s, fields := shapeOf(title), len(alphabet.Fields(title))
		switch {
		case fields == words && isColumnNames(title, body):
			return false
		case isPlainTitle(title, lines[i+1]):
		case len(titles) > 1:
			if s.delimiter != ' ' || !standsOutFrom(title, last) {
				return false
			}
		case standsOutFrom(title, last):
		case s.delimiter == body.delimiter && s.delimiter != ' ':
			return false // two rows of a table
		case s.delimiter == 0 && alphabet.IsLetters(title) || s == body:
			// This may be an entry, above another with a short note.
			if words <= fields || words < 5 && !isOfOneLength(last) {
				return false
			}
		}
	}
	return true
}

func isOfOneLength(line string) bool {
	fields := alphabet.Fields(line)
	return !slices.ContainsFunc(fields, func(f alphabet.Field) bool {
		return utf8.RuneCountInString(f.Text) != utf8.RuneCountInString(fields[0].Text)
	})
}

// doubtfulHeadings returns those that could as well be entries.
func (l layout) doubtfulHeadings(sample []string) (headings []string) {
	for i, line := range sample[:l.headings] {
		s := shapeOf(line)
		if !isPlainTitle(line, sample[i+1]) && (s.delimiter == ' ' || s.delimiter == 0) && !isColumnNames(line, l.body) {
			headings = append(headings, line)
		}
	}
	return headings
}

// guessAbout returns the first of the opening lines that could as well be a title
// as an entry.
func (l layout) guessAbout(sample []string) Guess {
	if headings := l.doubtfulHeadings(sample); len(headings) > 0 {
		return Guess{Line: headings[0], IsTitle: true}
	}
	first := sample[l.headings]
	isOdd := shapeOf(first).delimiter == ' ' && l.body.delimiter == 0
	if !l.everyField && !l.hasPhrases && (isOdd || len(sample) == 2 && l.headings == 0 && l.body.delimiter == ' ' && isLineOfWords(sample[1])) {
		return Guess{Line: first}
	}
	return Guess{}
}
