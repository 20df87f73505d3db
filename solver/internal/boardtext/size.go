package boardtext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/command"
)

// size is what a first line such as "4 4" states, in either order.
type size struct {
	typed         string
	height, width int
}

// One number is a size only on a line of its own, and not above a numbered list.
var sizeLine = pattern(`^\s*(?:(([1-9]\d{0,5})(?:[ \t]*[x×X*,;][ \t]*|[ \t]+)([1-9]\d{0,5}))(?:[ \t,;]*\n|[ \t]*/|[ \t]+)|(([1-9]\d{0,5}))[ \t,;]*\n)`)

func cutSize(text string) (size, string) {
	if start := strings.TrimSpace(text); start == "" || start[0] < '1' || start[0] > '9' {
		return size{}, text
	}
	parts := sizeLine().FindStringSubmatch(text)
	if parts == nil {
		return size{}, text
	}
	s := size{typed: parts[1] + parts[4]}
	s.height, _ = strconv.Atoi(parts[2] + parts[5])
	s.width, _ = strconv.Atoi(parts[3] + parts[5])
	return s, text[len(parts[0]):]
}

// fitSize checks a board against its size, which also settles where the rows end.
func (rr *reader) fitSize(r reading, s size) (reading, error) {
	if len(r.rows) == 0 {
		return r, nil
	}
	if r.doubt.message == &lastRowAsRow {
		r.other = nil
	}
	height, width := len(r.rows), len(r.rows[0])
	isFlat := height == 1 || width == 1 || r.doubt.message == &lettersAsSquare
	switch {
	case isFlat && height*width == s.height*s.width:
		r.rows, r.other = slices.Collect(slices.Chunk(slices.Concat(r.rows...), s.width)), nil
		return r, nil
	case height == s.height && width == s.width, height == s.width && width == s.height:
		return r, nil
	case height > s.height && width == s.width:
		if extra := rowsAsWords(r.rows[s.height:]); rr.hasKnownWord(r.rows[:s.height], extra, r.option) {
			return reading{rows: r.rows[:s.height], words: extra}.followedBy(r), nil
		}
	}
	return reading{}, sizeDiffers.Mistake(s.typed, command.Number("rows", height), command.Number("cols", width))
}
