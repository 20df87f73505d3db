package boardtext

import (
	"regexp"
	"strings"
)

// FindKeyword stands between a board and the words to find on it.
const FindKeyword = "find"

// Option is the word that says how a path may go, or else empty.
type Option string

// The options.
const (
	Diagonal Option = "diagonal"
	Boggle   Option = "boggle"
	Lines    Option = "lines"
)

// IsKnown reports whether o is one of the options.
func (o Option) IsKnown() bool { return o == Diagonal || o == Boggle || o == Lines }

func isKeyword(text, keyword string) bool {
	return strings.EqualFold(strings.Trim(text, "*_`"), keyword)
}

func isAnyKeyword(text string) bool { return isKeyword(text, FindKeyword) || optionOf(text) != "" }

func optionOf(text string) Option {
	for _, o := range [...]Option{Diagonal, Boggle, Lines} {
		if isKeyword(text, string(o)) {
			return o
		}
	}
	return ""
}

const optionName = "[*_`]*(diagonal|boggle|lines)[*_`]*"

var (
	closingOption = pattern(`(?i)(?:^|[\s,;/|])` + optionName + `\s*$`)
	// An option may also come straight after the board, or at the end of the board's last line.
	optionAfterBoard  = pattern(`(?i)^[\s,;/|]*` + optionName + `(?:[\s,]|$)`)
	optionEndingLine  = pattern(`(?i)^[^\n]*\s` + optionName + `[ \t]*\n`)
	optionBeforeBoard = pattern(`(?i)^\s*` + optionName + `[\s,:]`)
	// onlyWord is what makes a word of an option's name that follows it.
	onlyWord = pattern(`(?i)(?:^[\s/]*find|:|(?:^|\n)\s*(?:[-*•]|\d+[.)]))\s*$`)
)

// cutOption takes the option out of the text above and below a board. The last one counts, and any other is a word.
func cutOption(above, below string) (_, _ string, _ Option) {
	const longest = 40 // only the end of a long text is searched
	tail := max(len(below)-longest, 0)
	if at := closingOption().FindStringSubmatchIndex(below[tail:]); at != nil {
		if before := below[:tail+at[0]]; len(before) > longest || !onlyWord().MatchString(before) {
			return above, before, optionOf(below[tail+at[2] : tail+at[3]])
		}
	}
	for _, place := range []*regexp.Regexp{optionAfterBoard(), optionEndingLine()} {
		if at := place.FindStringSubmatchIndex(below); at != nil && !onlyWord().MatchString(below[:at[2]]) {
			return above, below[:at[2]] + below[at[3]:], optionOf(below[at[2]:at[3]])
		}
	}
	if at := optionBeforeBoard().FindStringSubmatchIndex(above + " "); at != nil {
		return above[min(at[1], len(above)):], below, optionOf(above[at[2]:at[3]])
	}
	return above, below, ""
}
