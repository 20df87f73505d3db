package say

import (
	"strings"
	"unicode"
)

// Tag writes a piece of a button's command that a player would not type, such
// as "#page:2". Tags stand before the rest of the text.
func Tag(name, value string) string { return "#" + name + ":" + value }

// CutTag takes the named tag off the front of text, if it is there.
func CutTag(text, name string) (value, rest string, found bool) {
	tagged, found := strings.CutPrefix(strings.TrimSpace(text), Tag(name, ""))
	if !found {
		return "", text, false
	}
	end := strings.IndexFunc(tagged, unicode.IsSpace)
	if end < 0 {
		end = len(tagged)
	}
	return tagged[:end], strings.TrimSpace(tagged[end:]), true
}
