// Package names shows players by the display names that they played under. On some
// platforms a mention is a raw id to a reader who has not seen that member lately.
// Every reply and post passes through [Fill], so it is also where a hidden player becomes "someone".
package names

import (
	"strings"
	"unicode"
)

// maxLetters is more than any platform allows in a name.
const maxLetters = 80

// Clean makes a display name safe to store, and keeps it on one line.
func Clean(name string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	return string(letters[:min(len(letters), maxLetters)])
}
