// Package pattern matches words against the patterns of a filter, which are written for [path.Match].
package pattern

import (
	"path"
	"strings"
)

// Match reports whether a pattern catches word, or else whether one that starts with "!"
// spares it. A word that is spared is never caught.
func Match(patterns []string, word string) (caught, spared bool) {
	for _, pattern := range patterns {
		pattern, spares := strings.CutPrefix(pattern, "!")
		// Most words fail this cheaper test.
		if core := strings.Trim(pattern, "*"); !strings.Contains(word, core) && !strings.ContainsAny(core, "*[?") {
			continue
		}
		matched, _ := path.Match(pattern, word) // a malformed pattern matches nothing
		if matched && spares {
			return false, true
		}
		caught = caught || matched
	}
	return caught, false
}
