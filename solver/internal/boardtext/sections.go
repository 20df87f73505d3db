package boardtext

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// section is lines that belong together: a title, a board, or part of a word bank.
type section []line

// isBank reports whether a section says that it holds words.
func (s section) isBank() bool {
	return s[0].label == bankLabel || s[0].kind == listedLine || len(s[0].tokens) > 1 && s[0].tokens[0].is(FindKeyword) && !s[0].hasSlashes()
}

func (s section) isSpaced() bool {
	return s[0].kind == spacedLine && (len(s) > 1 || len(s[0].tokens) > 3)
}

// splitSections cuts lines at labels, at blank lines, and where their look changes.
func (rr *reader) splitSections(lines []line) []section {
	hasLabel := slices.ContainsFunc(lines, func(l line) bool { return l.label != noLabel })
	var sections []section
	start := 0
	for i := 1; i <= len(lines); i++ {
		if i < len(lines) && !beginsSection(lines, start, i) {
			continue
		}
		if head := rr.headOf(lines[start:i], hasLabel); head > 0 {
			sections, start = append(sections, lines[start:start+head]), start+head
		}
		sections, start = append(sections, lines[start:i]), i
	}
	return sections
}

func beginsSection(lines []line, start, at int) bool {
	above, here := lines[at-1], lines[at]
	switch {
	case here.label != noLabel || here.kind != above.kind:
		return true
	case here.blanks == 0:
		return false
	case here.kind == spacedLine && len(here.tokens) > 1 && !above.hasSlashes():
		return false
	case above.hasSlashes():
		return true
	case at-1 > start:
		return here.blanks > above.blanks || here.tokens[0].width != above.tokens[0].width
	case !here.isLike(above) && (len(above.tokens) > 1 || here.tokens[0].width != above.tokens[0].width):
		return true
	}
	// A blank line under each row is only a wide spacing.
	return at+1 < len(lines) && lines[at+1].blanks == 0
}

// headOf counts the lines of a title or of words that stand right on top of the
// rows. Where they could be rows with a slip, there are none.
func (rr *reader) headOf(s section, hasLabel bool) int {
	if s[0].kind != plainLine {
		return 0
	}
	if at := slices.IndexFunc(s, line.hasSlashes); at >= 0 {
		if slices.ContainsFunc(s[:at], func(l line) bool { return l.width() == s[at].tokens[0].width && len(l.tokens) == 1 }) {
			return 0
		}
		return at
	}
	head := longestRun(s)
	if head == 0 && hasLabel && len(s) > 2 && isCapitalised(s[0].tokens[0].text) && s[1].text == strings.ToUpper(s[1].text) {
		head = 1
	}
	for _, l := range s[:head] {
		if !rr.standsApart(l, s[head].width(), hasLabel, head > 1) {
			return 0
		}
	}
	return head
}

// longestRun returns where the most tiles begin that are in two or more like rows.
func longestRun(s section) (start int) {
	most := 0
	for from, to := 0, 1; from < len(s); from, to = to, to+1 {
		for to < len(s) && len(s[from].tokens) == 1 && s[to].isLike(s[from]) {
			to++
		}
		if tiles := (to - from) * s[from].width(); to-from > 1 && tiles > most {
			start, most = from, tiles
		}
	}
	return start
}

// standsApart reports whether a line is plainly no row of some width.
func (rr *reader) standsApart(l line, width int, hasLabel, amongOthers bool) bool {
	if len(l.tokens) > 1 {
		return hasLabel || l.hasCommas() || l.width() != width
	}
	if l.label == bankLabel {
		return true
	}
	isWord := rr.isKnown(l.tokens[0].text)
	if slip := utf8.RuneCountInString(l.tokens[0].text) - width; -1 <= slip && slip <= 1 {
		return isWord && (hasLabel || amongOthers)
	}
	return isWord || hasLabel || rr.hasMoreWords
}

func (rr *reader) isKnown(typed string) bool {
	word, err := rr.Lexicon.Word(typed)
	return err == nil && rr.Lexicon.Contains(word)
}
