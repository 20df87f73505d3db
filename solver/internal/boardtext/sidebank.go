package boardtext

import (
	"slices"
	"strings"
)

var (
	// rowWithBank matches spaced tiles, a wide gap or an empty column, and words.
	rowWithBank = pattern(`^(\s*\pL(?:[ \t,]\pL)+)(?: {3,}|\t{2,}|,{2,})(\pL{3}.*)$`)
	// spacedRow matches tiles with nothing beside them.
	spacedRow = pattern(`^\s*\pL(?:[ \t,]\pL)+[\s,]*$`)
)

// withBankBelow moves the words that stand beside a board to the lines under it.
// Words after only one row are already read as following the board.
func withBankBelow(text string) string {
	if !strings.Contains(text, "   ") && !strings.Contains(text, "\t\t") && !strings.Contains(text, ",,") {
		return text
	}
	lines := strings.Split(text, "\n")
	var bank []string
	end := 0
	for i, line := range lines {
		if parts := rowWithBank().FindStringSubmatch(line); parts != nil {
			lines[i], bank, end = parts[1], append(bank, parts[2]), i+1
		} else if end > 0 && end == i && spacedRow().MatchString(line) {
			lines[i], end = strings.TrimRight(line, " \t,"), i+1
		}
	}
	if len(bank) < 2 {
		return text
	}
	return strings.Join(slices.Concat(lines[:end], []string{"", "Words:"}, bank, lines[end:]), "\n")
}
