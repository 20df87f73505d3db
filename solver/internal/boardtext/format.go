package boardtext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// holeMark is how a hole is written.
const holeMark = "."

// Format writes rows as text that is read back as the same rows.
func Format(rows [][]string) string {
	texts := make([]string, len(rows), len(rows)+1)
	for i, row := range rows {
		texts[i] = formatRow(row)
	}
	// A closing slash says that one row or column is meant, or a whole column of holes.
	if len(rows) > 0 && (len(rows) == 1 || len(rows[0]) == 1 || isSplit(rows)) {
		texts = append(texts, "")
	}
	return strings.Join(texts, "/")
}

func formatRow(row []string) string {
	var text strings.Builder
	for _, tile := range row {
		// A mark or a Hangul jamo would join the tile before it.
		switch first, size := utf8.DecodeRuneInString(tile); {
		case tile == Hole:
			tile = holeMark
		case size != len(tile) || size > 1 && (unicode.IsMark(first) || !norm.NFC.PropertiesString(tile).BoundaryBefore()):
			tile = "[" + tile + "]"
		}
		text.WriteString(tile)
	}
	return text.String()
}
