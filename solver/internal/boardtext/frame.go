package boardtext

import (
	"strings"
	"unicode/utf8"
)

var (
	uprights = strings.NewReplacer("│", "|", "┃", "|", "║", "|", "｜", "|")
	// drawnRules are lines of a box, such as +--+--+, with the line ends round them.
	drawnRules = pattern(`\n?[ \t]*(?:\+[-=+ ]*[-=] ?\+|[\x{2500}-\x{257F}]{2,})[ \t]*\n?`)
	boxSides   = pattern(`(?m)^([ \t]*)\|([^|\n]*)\|( [^|\n]*)?$`)
	// A row of holes has single dashes, with spaces round them.
	markdownRule = pattern(`^[-:|\s]*(?:(?:--|:-|-:)[-:\s]*\||\|[-:\s]*(?:--|:-|-:)|\|-\|)[-:|\s]*$`)
	joinedTable  = pattern(`^\s*\|.*\| \| ?:?-[-:|]`)
	plainRule    = pattern(`^\s*(?:-{3,}|_{3,}|={3,})\s*$`)
)

// stripFrame removes the rules of a table or a box, and leaves a row on each
// line. The bars between cells stay.
func stripFrame(text string) string {
	if !strings.ContainsFunc(text, mayDrawFrame) {
		return text
	}
	text = uprights.Replace(text)
	if parts := drawnRules().Split(text, -1); len(parts) > 1 {
		// The last rule of a box sets it apart from the words, as a blank line does.
		if len(parts) > 2 && strings.Count(parts[len(parts)-1], "|") < 2 {
			parts[len(parts)-2] += "\n"
		}
		text = boxSides().ReplaceAllString(strings.TrimLeft(strings.Join(parts, "\n"), "\n"), "$1$2$3")
	}
	// A one-line box turns a table's line ends into spaces.
	if joinedTable().MatchString(text) {
		text = strings.ReplaceAll(text, "| |", "|\n|")
	}
	lines := strings.Split(text, "\n")
	if len(lines) == 1 {
		return text
	}
	var kept []string
	for i, line := range lines {
		switch {
		case markdownRule().MatchString(line):
		case plainRule().MatchString(line) && !isRowOfHoles(lines, i):
			kept = append(kept, "")
		default:
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

func mayDrawFrame(r rune) bool {
	return r == '-' || r == '=' || r == '_' || '─' <= r && r <= '╿' || r == '｜'
}

// isRowOfHoles reports whether a line of dashes is as long as each row beside it.
func isRowOfHoles(lines []string, at int) bool {
	dashes, isBesideRow := strings.TrimSpace(lines[at]), false
	for _, i := range []int{at - 1, at + 1} {
		if i < 0 || i == len(lines) {
			continue
		}
		if fields := strings.Fields(lines[i]); len(fields) > 0 && !strings.Contains(fields[0], ":") {
			if utf8.RuneCountInString(fields[0]) != len(dashes) {
				return false
			}
			isBesideRow = true
		}
	}
	return isBesideRow && dashes[0] != '='
}
