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
	standsOut := isCapitalised(line) && !isCapitalised(typical)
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

// isName reports whether text is a usual name for a list or one of its columns.
func isName(text string) bool {
	return slices.Contains(strings.Fields(`word words wordlist list dictionary term lemma entry
		wort wörter palabra palabras mot mots id index count frequency freq rank score length
		definition meaning pos type note notes`), strings.ToLower(alphabet.Bare(text)))
}

func isRule(line string) bool { return len(line) > 2 && strings.Trim(line, "-=_*+| ") == "" }

func isCapitalised(line string) bool {
	first, _ := utf8.DecodeRuneInString(alphabet.Bare(line))
	return unicode.IsUpper(first)
}

func isLineOfWords(line string) bool {
	fields := alphabet.Fields(line)
	return len(fields) > 2 && !slices.ContainsFunc(fields, func(f alphabet.Field) bool { return !alphabet.IsLetters(f.Text) })
}

// isTitledLine reports whether two lines are a title and then all the words.
func isTitledLine(first, second string) bool {
	if !isLineOfWords(second) || isColumnNames(first, shapeOf(second)) {
		return false
	}
	if shapeOf(first) == shapeOf(second) {
		return isCapitalised(first) && !isCapitalised(second)
	}
	return shapeOf(first).delimiter == ' ' || !alphabet.IsLetters(first) || isName(first)
}
