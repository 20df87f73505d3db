package boardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// listMark is the number, the letter or the bullet before a word.
var listMark = pattern(`^(?:\(?\d+[.):]|\(?[a-z]\)$|[•‣◦▪●○·☐□✓✔]|[-–—*+]$)`)

// letteredItem matches a line such as "A. COW".
var letteredItem = pattern(`^\s*([A-Za-z])[.)][ \t]+(\pL{2}.*)$`)

// withPlainListMarks puts bullets for letters that count lines from A. Alone,
// "A." is a tile and a hole.
func withPlainListMarks(text string) string {
	if !strings.Contains(text, "\n") || !strings.ContainsAny(text, ".)") {
		return text
	}
	lines, next := strings.Split(text, "\n"), 'a'
	for i, line := range lines {
		if item := letteredItem().FindStringSubmatch(line); item != nil && strings.EqualFold(item[1], string(next)) {
			lines[i] = "• " + item[2]
			next++
		}
	}
	if next <= 'b' {
		return text
	}
	return strings.Join(lines, "\n")
}

// listMark returns the mark that a token begins with, if any.
func (t token) listMark() string {
	if t.width > 1 {
		return ""
	}
	return listMark().FindString(t.text)
}

// isListItem reports whether a line has a mark and then a word. A dash before
// single letters is a hole.
func isListItem(tokens []token) bool {
	first, mark := tokens[0], tokens[0].listMark()
	if mark != "" && mark != first.text {
		return true
	}
	isMark := mark != "" && first.after&separators == 0 || strings.Trim(first.text, "0123456789") == ""
	hasLetter := func(t token) bool { return strings.ContainsFunc(t.text, unicode.IsLetter) }
	isLetter := func(t token) bool { return t.isTile && t.listMark() == "" }
	return isMark && len(tokens) > 1 && !tokens[1].isTile && slices.ContainsFunc(tokens[1:], hasLetter) && !slices.ContainsFunc(tokens[1:], isLetter)
}

// withoutListMarks drops numbers and bullets. Each begins an item, as a line does.
func withoutListMarks(tokens []token) (kept []token, isMarked bool) {
	var pending gap
	counted := 0
	for i, t := range tokens {
		mark := t.listMark()
		// A bare number is a mark only where it counts the items.
		if t.width == 0 && t.text == strconv.Itoa(counted+1) && i+1 < len(tokens) {
			mark, counted = t.text, counted+1
		}
		if mark != "" {
			// A dash in the middle of a line only splits two words.
			isDash := t.isTile && t.before == thenSpace && t.lead != "" && !isMarked
			if pending = bar; !isDash {
				pending, isMarked = lineEnd, true
			}
		}
		if t.text = t.text[len(mark):]; t.text != "" {
			t.before, pending = t.before|pending, 0
			kept = append(kept, t)
		}
	}
	return kept, isMarked
}

// withoutRowMarks drops the numbers or bullets of a list that can only be the
// board, since at most one line of words follows it.
func withoutRowMarks(lines []line) (text string, isList bool) {
	listed := count(lines, func(l line) bool { return l.kind == listedLine })
	last := lines[len(lines)-1]
	if listed < 2 || lines[0].kind != listedLine || listed < len(lines)-1 || last.hasSlashes() {
		return "", false
	}
	lines = slices.Clone(lines)
	for i, l := range lines {
		if l.kind == listedLine {
			lines[i].text = strings.Replace(l.text, cmp.Or(l.tokens[0].listMark(), l.tokens[0].text), "", 1)
		}
	}
	return joinLines(lines), true
}
