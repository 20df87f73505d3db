package boardtext

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/command"
)

// readSections reads text of several lines, or with a label, in which a title
// and a word bank may stand apart from the board.
func (rr *reader) readSections(text string) (reading, error) {
	lines := rr.splitLines(text)
	hasLabel := slices.ContainsFunc(lines, func(l line) bool { return l.label != noLabel })
	if len(lines) == 0 || len(lines) == 1 && lines[0].label == bankLabel && lines[0].hasCommas() {
		return reading{}, boardMissing.Mistake("")
	}
	if rows, isList := withoutRowMarks(lines); isList && !hasLabel {
		return rr.readBoardFirst(rows, false)
	}
	if hasLabel {
		text = joinLines(lines)
	}
	whole, wholeErr := rr.readBoardFirst(text, false)
	isWhole := wholeErr == nil && !hasLabel
	if isWhole && whole.hasFind && !rr.inFile {
		return whole, nil // find settles what is a row
	}
	lines, option := cutClosingOption(lines)
	sections := rr.splitSections(lines)
	if len(sections) < 2 {
		return whole, wholeErr
	}
	board, err := rr.chooseBoard(sections, option)
	if err != nil {
		if isWhole {
			return whole, nil
		}
		return reading{}, err
	}
	above, below := slices.Concat(sections[:board.at]...), slices.Concat(sections[board.at+1:]...)
	r := rr.withBank(board.reading, above, below, option)
	if !isWhole {
		return r, nil
	}
	if len(above) > 0 {
		return rr.settleAbove(r, whole, board.section, above), nil
	}
	return rr.settleBelow(r, whole, below), nil
}

// cutClosingOption takes the option off the last line.
func cutClosingOption(lines []line) ([]line, Option) {
	if len(lines) < 2 {
		return lines, ""
	}
	lines = slices.Clone(lines)
	last := &lines[len(lines)-1]
	text := strings.TrimRightFunc(last.text, unicode.IsSpace)
	rest := strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })
	option := token{text: text[len(rest):]}.option()
	// After find or a bullet alone, it is a word.
	isOnlyWord := len(strings.Fields(rest)) == 1 && (last.kind == listedLine || last.tokens[0].is(FindKeyword))
	switch {
	case option == "" || isOnlyWord:
		return lines, ""
	case strings.TrimSpace(rest) == "":
		return lines[:len(lines)-1], option
	}
	last.text = rest
	return lines, option
}

// withBank adds the words above and below a board. With words below, or given
// apart, what is above is a title unless it says that it holds words.
func (rr *reader) withBank(board reading, above, below section, option Option) reading {
	if len(below) > 0 && board.doubt.message == &lastRowAsRow {
		board.other = nil
	}
	// Of two options the last counts, and the first is a word.
	if board.option != "" && option != "" {
		board = board.followedBy(reading{words: []token{{text: string(board.option)}}})
	}
	after := reading{words: rr.bankTokens(below), option: option, hasFind: len(below) > 0 && below[0].tokens[0].is(FindKeyword)}
	hasOtherWords := len(below) > 0 || len(board.words) > 0 || rr.hasMoreWords
	bank := slices.IndexFunc(above, func(l line) bool { return section{l}.isBank() })
	switch {
	case bank >= 0:
	case rr.inFile && isBareLine(above) && rr.CountOn(board.rows, above.sample(), cmp.Or(option, Diagonal)) == 0:
		bank = 1 // a file more often has a title than words that are all absent
	case !hasOtherWords && rr.areWords(above):
		bank = 0
	default:
		bank = len(above)
	}
	r := board.followedBy(reading{words: rr.bankTokens(above[bank:])}).followedBy(after)
	r.hasTitle = bank > 0
	if bank == 0 && isBareLine(above) {
		return r.or(board.followedBy(after), &titleAsWords)
	}
	return r
}

// isBareLine reports whether a section is one line that could be a title or words.
func isBareLine(s section) bool {
	return len(s) == 1 && s[0].label == noLabel && s[0].kind == plainLine && !s[0].hasCommas()
}

func (rr *reader) bankTokens(s section) []token {
	tokens := rr.tokenize(joinLines(s))
	if len(tokens) > 1 && tokens[0].is(FindKeyword) && (s[0].label == noLabel || tokens[1].before&separators == 0) {
		return tokens[1:]
	}
	return tokens
}

// areWords tells a bank from a title that has a number or starts with #.
func (rr *reader) areWords(s section) bool {
	if len(s) == 0 || strings.HasPrefix(s[0].text, "#") {
		return false
	}
	_, err := command.Words(rr.Lexicon, words(rr.bankTokens(s), true))
	return err == nil || len(s) == 1 && count(s[0].tokens, func(t token) bool { return t.before&comma != 0 }) > 1
}
