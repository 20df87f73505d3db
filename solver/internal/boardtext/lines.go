package boardtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lineKind is what a line looks like.
type lineKind int

const (
	plainLine  lineKind = iota
	spacedLine          // single tiles, as in "a b c"
	listedLine          // with a number or a bullet
)

// line is a line that is not blank.
type line struct {
	text string
	// tokens stop short of any keyword after the first.
	tokens []token
	kind   lineKind
	label  label // on this line or just above it
	blanks int   // the blank lines above it
}

// splitLines leaves out the labels, and a count of the words on a line of its own.
func (rr *reader) splitLines(text string) []line {
	var lines []line
	var next line
	add := func(text string) {
		if next.tokens = rr.tokenize(text); len(next.tokens) == 0 {
			return
		}
		next.text = text
		if at := slices.IndexFunc(next.tokens[1:], func(t token) bool { return t.is(FindKeyword) || t.option() != "" }); at >= 0 {
			next.tokens = next.tokens[:at+1]
		}
		next.kind = kindOf(next.tokens)
		lines, next = append(lines, next), line{}
	}
	all := strings.Split(strings.TrimRightFunc(text, unicode.IsSpace), "\n")
	for i, text := range all {
		before, l, after := cutLabel(text, next.blanks > 0 && i+1 < len(all))
		switch below, err := strconv.Atoi(strings.TrimSpace(text)); {
		case err == nil && below > 0 && below == len(all)-i-1 && len(lines) > 0:
			next.label = bankLabel
		case l != noLabel:
			add(before)
			next.label = max(l, next.label)
			add(after)
		case strings.Trim(text, " \t,;|\"") != "":
			add(text)
		case strings.TrimSpace(text) != "" && len(lines) > 0 && lines[len(lines)-1].kind == spacedLine:
			// Empty cells may be a row of holes.
			lines[len(lines)-1].text += "\n" + text
			fallthrough
		default:
			next.blanks++
		}
	}
	return lines
}

func kindOf(tokens []token) lineKind {
	isShort := func(t token) bool { return t.isTile || utf8.RuneCountInString(t.text) <= 2 }
	isSingle := func(t token) bool { return t.isTile || utf8.RuneCountInString(t.text) == 1 }
	switch singles := count(tokens, isSingle); {
	case isListItem(tokens):
		return listedLine
	case count(tokens, func(t token) bool { return t.width > 0 }) == 0, len(tokens) == 1 && tokens[0].width > 1:
		return plainLine
	case count(tokens, isShort) == len(tokens) && singles > 0, len(tokens) > 1 && tokens[0].isTile && tokens[1].isTile:
		return spacedLine
	}
	return plainLine
}

// width counts the tiles that a line would have as one row.
func (l line) width() (tiles int) {
	for _, t := range l.tokens {
		tiles += t.width
	}
	return tiles
}

// isLike reports whether two lines are cut into pieces of the same lengths.
func (l line) isLike(other line) bool {
	return slices.EqualFunc(l.tokens, other.tokens, func(a, b token) bool { return a.width == b.width && a.width > 0 })
}

// hasSlashes reports whether a line has rows of its own.
func (l line) hasSlashes() bool {
	return len(l.tokens) > 1 && l.tokens[0].width > 0 && slices.ContainsFunc(l.tokens[1:], func(t token) bool { return strings.Contains(t.lead, "/") })
}

func (l line) hasCommas() bool {
	return slices.ContainsFunc(l.tokens[1:], func(t token) bool { return t.before&comma != 0 })
}

func joinLines(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}
