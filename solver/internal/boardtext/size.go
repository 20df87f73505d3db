package boardtext

import (
	"strconv"
	"strings"
)

// size is what a first line such as "4 4" states, in either order.
type size struct {
	typed         string
	height, width int
}

// One number is a size only on a line of its own, and not above a numbered list.
var sizeLine = pattern(`^\s*(?:(([1-9]\d{0,5})(?:[ \t]*[x×X*,;][ \t]*|[ \t]+)([1-9]\d{0,5}))(?:[ \t,;:]*\n|[ \t]*[/:]|[ \t]+)|(([1-9]\d{0,5}))[ \t,;]*\n)`)

var columnNumbers = pattern(`^\s*1\s+2\s+[13]\b|^[\d ]*\n *1 *2 *3`)

func cutSize(text string) (size, string) {
	if start := strings.TrimSpace(text); start == "" || start[0] < '1' || start[0] > '9' {
		return size{}, text
	}
	parts := sizeLine().FindStringSubmatch(text)
	// More numbers make it the numbers of the columns.
	if parts == nil || columnNumbers().MatchString(text) {
		return size{}, text
	}
	s := size{typed: parts[1] + parts[4]}
	s.height, _ = strconv.Atoi(parts[2] + parts[5])
	s.width, _ = strconv.Atoi(parts[3] + parts[5])
	return s, text[len(parts[0]):]
}

func (s size) fits(height, width int) bool {
	return s == size{} || height == s.height && width == s.width || height == s.width && width == s.height
}
