package boardtext

import (
	"slices"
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
