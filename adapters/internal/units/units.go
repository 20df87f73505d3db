// Package units measures and cuts text in UTF-16 units. Neither platform says
// how it counts towards its limits, and no other count is higher.
package units

import "unicode/utf16"

// Count returns the units in text.
func Count(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// Cut shortens text that has no markup to a limit, with an ellipsis if anything is lost.
func Cut(text string, limit int) string { return CutBy(text, limit, utf16.RuneLen) }

// CutBy is [Cut] for text whose characters will take the units that size says.
func CutBy(text string, limit int, size func(rune) int) string {
	used, end := 0, 0
	for i, r := range text {
		if used < limit {
			end = i
		}
		used += size(r)
		if used > limit {
			return text[:end] + "…"
		}
	}
	return text
}
