// Package textform shows boards and charts as fixed-width text, for a code
// block or a terminal. It also writes tables as prose, and marks rare words. It
// escapes nothing, and its text has no final newline.
package textform

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// phoneWidth is the most columns that a phone shows without wrapping.
const phoneWidth = 36

// Width returns how many columns a line of text fills.
func Width(text string) int {
	columns := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

func padding(text string, columns int) string {
	return strings.Repeat(" ", max(0, columns-Width(text)))
}

func padRight(text string, columns int) string { return text + padding(text, columns) }

func padLeft(text string, columns int) string { return padding(text, columns) + text }

func widest(lines []string) int {
	columns := 0
	for _, line := range lines {
		columns = max(columns, Width(line))
	}
	return columns
}

func joinLines(lines []string) string {
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}
