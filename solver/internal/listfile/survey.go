package listfile

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

const (
	// sampleLines is how many lines decide the layout of a file.
	sampleLines = 60
	// fence stands round a list that was copied from a chat.
	fence = "```"
)

// survey is what one pass over the lines shows. A sorted list may open with
// entries that are unlike the rest, so some things are counted over all of it.
type survey struct {
	sample []string
	lines  int
	// singles is the number of lines with one field, and flagged of those with
	// Hunspell's flags.
	singles, flagged int
}

func surveyOf(text string) survey {
	var s survey
	for line := range lines(text) {
		if s.lines++; s.lines <= sampleLines {
			s.sample = append(s.sample, line)
		}
		switch {
		case isSingle(line):
			s.singles++
		case hasFlags(line):
			s.flagged++
		}
	}
	return s
}

func isSingle(line string) bool {
	return isBare(line) || !strings.ContainsFunc(strings.TrimRight(line, delimiters), isDelimiter)
}

// mostlySingle reports whether most lines below some headings have one field.
func (s survey) mostlySingle(headings int) bool {
	singles := s.singles
	for _, heading := range s.sample[:headings] {
		if isSingle(heading) {
			singles--
		}
	}
	return 2*singles > s.lines-headings
}

// sampleIsFlagged reports whether the slash is simply what parts the columns.
func (s survey) sampleIsFlagged() bool { return commonShape(s.sample).delimiter == '/' }

// lines yields the lines that hold anything, as [tidy] leaves them.
func lines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for raw := range strings.FieldsFuncSeq(text, alphabet.IsLineEnd) {
			if line, holdsAny := tidy(raw); holdsAny && !yield(line) {
				return
			}
		}
	}
}

// tidy trims a line and removes its comment. A spreadsheet's empty row holds nothing.
func tidy(raw string) (line string, holdsAny bool) {
	if isBare(raw) {
		return raw, true
	}
	line = withoutComment(strings.TrimSpace(alphabet.Visible(raw)))
	return line, strings.Trim(line, delimiters+` "`) != "" && !strings.HasPrefix(line, fence)
}

// isBare reports whether line is nothing but ASCII letters, as most lines are.
func isBare(line string) bool {
	for i := range len(line) {
		if lower := line[i] | ('a' - 'A'); lower < 'a' || lower > 'z' {
			return false
		}
	}
	return true
}

func withoutComment(line string) string {
	before, _, found := strings.Cut(line, "#")
	if last, _ := utf8.DecodeLastRuneInString(before); found && alphabet.IsLetters(string(last)) {
		return line // as in C#
	}
	return strings.TrimSpace(before)
}
