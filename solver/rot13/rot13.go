// Package rot13 keeps the offensive words in the project's lists from a casual reader.
package rot13

import "strings"

// Rotate hides the letters a to z of a text, or shows them again.
func Rotate(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return r
		}
		return 'a' + (r-'a'+13)%26
	}, text)
}
