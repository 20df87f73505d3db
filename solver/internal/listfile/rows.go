package listfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// minWordsInRow is the fewest that tell a row of words from a word with a note.
const minWordsInRow = 3

// areRowsOfWords reports whether every field of some lines is an entry. The last
// line of a file may be shorter than the rest.
func areRowsOfWords(lines []string) bool {
	if len(lines) < 2 {
		return false
	}
	full, last := lines[:len(lines)-1], lines[len(lines)-1]
	want, inLast := countWords(full[0]), countWords(last)
	switch {
	case inLast == 0 || slices.ContainsFunc(full, func(line string) bool { return countWords(line) == 0 }):
		return false
	case goesOn(full, last):
		return true
	case want < minWordsInRow || slices.ContainsFunc(full, func(line string) bool { return countWords(line) != want }):
		return false
	case hasNoteColumn(lines, want):
		return false
	}
	return inLast == want || inLast < want && (len(full) > 1 || strings.Contains(full[0], ", "))
}

// hasNoteColumn reports whether a later column keeps repeating, as a part of speech
// does, and more than the first.
func hasNoteColumn(lines []string, columns int) bool {
	type cell struct {
		column int
		text   string
	}
	seen, repeats := map[cell]bool{}, make([]int, columns)
	for _, line := range lines {
		fields := strings.FieldsFunc(line, isDelimiter)
		for column, text := range fields[:min(len(fields), columns)] {
			if seen[cell{column, text}] {
				repeats[column]++
			}
			seen[cell{column, text}] = true
		}
	}
	most := slices.Max(repeats[1:])
	return most > repeats[0] && 4*most >= len(lines)
}

// passesWords reports whether the notes on most lines could be words, as in a list
// wrapped at a margin.
func (l layout) passesWords(sample []string) bool {
	body, long := sample[l.headings:], 0
	for _, line := range body {
		if countWords(line) > minWordsInRow {
			long++
		}
	}
	return !l.everyField && !l.hasPhrases && l.body.delimiter == ' ' && 2*long > len(body)
}

// goesOn reports whether the lines are one list that breaks after its commas. In
// a CSV with an empty last column, every line ends so and no space follows one.
func goesOn(full []string, last string) bool {
	isEnded := func(line string) bool { return !strings.HasSuffix(line, ",") }
	return !slices.ContainsFunc(full, isEnded) && (isEnded(last) && !strings.Contains(last, ",") || strings.Contains(full[0], ", ") || countWords(full[0]) > minWordsInRow)
}

// countWords returns 0 for a line with a number, or with a field of several words.
func countWords(line string) int {
	fields := strings.FieldsFunc(line, isDelimiter)
	if strings.ContainsAny(line, delimiters) && len(fields) != len(cellsOf(line)) || strings.Contains(line, "/") {
		return 0
	}
	for _, field := range fields {
		if first, _ := utf8.DecodeRuneInString(alphabet.Bare(field)); !unicode.IsLetter(first) || strings.HasSuffix(field, ":") {
			return 0
		}
	}
	return len(fields)
}

// cellsOf splits a line at any delimiter but spaces.
func cellsOf(line string) []string {
	cells := strings.FieldsFunc(line, func(r rune) bool { return r == '\t' || isDelimiter(r) && !unicode.IsSpace(r) })
	return slices.DeleteFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == "" })
}

var withoutBrackets = strings.NewReplacer("[", " ", "]", " ")

// fieldsOf returns the entries of a line that is all entries. In a list that
// commas split, a space is inside a phrase.
func fieldsOf(line string) []string {
	line = withoutBrackets.Replace(line)
	fields := strings.FieldsFunc(line, isDelimiter)
	if cells := cellsOf(line); 3*len(cells) > 2*len(fields) {
		return cells
	}
	return fields
}
