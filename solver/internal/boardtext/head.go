package boardtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
	if head == 0 && hasLabel && len(s) > 2 && caseOf(s[0].text) != caseOf(s[1].text) && caseOf(s[1].text) == caseOf(s[2].text) {
		head = 1
	}
	for _, l := range s[:head] {
		if !rr.standsApart(l, s[head].width(), hasLabel, head > 1) {
			return 0
		}
	}
	return head
}

// letterCase says which cases some text has.
type letterCase struct{ upper, lower bool }

func caseOf(text string) letterCase {
	return letterCase{strings.ContainsFunc(text, unicode.IsUpper), strings.ContainsFunc(text, unicode.IsLower)}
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
