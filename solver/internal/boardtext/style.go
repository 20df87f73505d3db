package boardtext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// style is one way in which rows and their tiles may be written.
type style struct {
	// rowEnds holds the characters that end a row, as a line's end always does.
	rowEnds string
	// cellEnd splits a row into cells. Without one, spaces do.
	cellEnd rune
	pieces  pieces
	// stopsAtGap ends a row of spaced tiles at three spaces, where a second board may begin.
	stopsAtGap bool
}

// In rowEnds, spaces stands for any one space and wideGap for two.
const spaces, wideGap = " \t", "\x00"

// pieces says what the cells of a row are.
type pieces int

const (
	oneRun     pieces = iota // CATS, and anything after it is words
	chunks                   // CA TS
	tilesOf2                 // C A Th S
	tilesOfAny               // C A ING S
)

// usualEnds split cells and rows wherever they stand. Any other mark may be a hole, or a slip.
const usualEnds = ",，、،/;|\t"

// styles returns the styles that the marks in a text's first line allow.
func styles(text string) (all []style) {
	line, _, _ := strings.Cut(text, "\n")
	marks := marksOf(line[:min(len(line), 500)])
	rowEnds := []string{""}
	for _, mark := range marks {
		if !strings.ContainsRune("/;|\t", mark) {
			rowEnds = append(rowEnds, string(mark))
		}
	}
	for _, ends := range []string{"/;|", spaces} {
		if strings.ContainsAny(strings.TrimSpace(line), ends) {
			rowEnds = append(rowEnds, ends)
		}
	}
	if strings.Contains(line, "  ") {
		rowEnds = append(rowEnds, wideGap)
	}
	slices.Sort(rowEnds)
	for _, ends := range rowEnds {
		for _, cellEnd := range append([]rune{0}, marks...) {
			s := style{rowEnds: ends, cellEnd: cellEnd}
			if cellEnd != 0 {
				s.rowEnds = strings.ReplaceAll(ends, string(cellEnd), "")
				if s.rowEnds == "" && ends != "" || !s.splits(text[:s.rowEnd(text)]) {
					continue
				}
			}
			for s.pieces = range tilesOfAny + 1 {
				all = append(all, s)
			}
		}
	}
	if strings.Contains(strings.TrimSpace(line), "   ") {
		all = append(all, style{pieces: tilesOf2, stopsAtGap: true})
	}
	return all
}

// splits reports whether cellEnd splits a row, and is neither a hole among spaced tiles nor part of the gap after it.
func (s style) splits(row string) bool {
	mark := string(s.cellEnd)
	isHole := strings.Contains(holeMarks, mark) && strings.Contains(row, " "+mark)
	return strings.Contains(row, mark) && !isHole && (s.rowEnds != spaces || !strings.HasSuffix(row, mark))
}

// marksOf returns the first few characters that may split a line. One that is unusual has to stand between letters,
// with or without spaces, and not be the colon of a label.
func marksOf(line string) (marks []rune) {
	const most = 4
	runes := []rune(strings.NewReplacer(": ", " ", " ", "").Replace(line))
	for i, r := range runes {
		isBetween := i > 0 && i+1 < len(runes) && unicode.IsLetter(runes[i-1]) && unicode.IsLetter(runes[i+1])
		isMark := (unicode.IsPunct(r) || unicode.IsSymbol(r)) && !strings.ContainsRune(blankMarks+"[]", r) && !isWrapping(r)
		if (strings.ContainsRune(usualEnds, r) || isMark && isBetween) && !slices.Contains(marks, r) && len(marks) < most {
			marks = append(marks, r)
		}
	}
	return marks
}

func (s style) isUnusual() bool {
	isUnusual := func(r rune) bool { return r > ' ' && !strings.ContainsRune(usualEnds, r) }
	return isUnusual(s.cellEnd) || strings.ContainsFunc(s.rowEnds, isUnusual)
}

// rowEnd returns where the row that a text starts with ends.
func (s style) rowEnd(text string) int {
	for at, r := range text {
		if r == '\n' || r != 0 && strings.ContainsRune(s.rowEnds, r) || s.rowEnds == wideGap && strings.HasPrefix(text[at:], "  ") {
			return at
		}
	}
	return len(text)
}

// cell is a piece of a row, without any quotes. It may be empty.
type cell struct {
	text string
	end  int // in the row
}

// cells splits a row, up to the first thing that this style does not explain.
func (s style) cells(row string) (cells []cell) {
	isSpace := func(r rune) bool { return r != s.cellEnd && unicode.IsSpace(r) }
	endsCell := func(r rune) bool {
		return unicode.IsSpace(r) || r == s.cellEnd && r != 0 || r != '\t' && strings.ContainsRune(usualEnds, r)
	}
	for rest := strings.TrimLeftFunc(row, isSpace); ; rest = strings.TrimLeftFunc(rest, isSpace) {
		size := strings.IndexFunc(rest, endsCell)
		if size < 0 {
			size = len(rest)
		}
		if size == 0 && s.cellEnd == 0 {
			return cells
		}
		if text := unwrapped(rest[:size]); text != "" || s.cellEnd != 0 {
			cells = append(cells, cell{text, len(row) - len(rest) + size})
		}
		rest = rest[size:]
		if s.stopsAtGap && strings.HasPrefix(rest, "   ") {
			return cells
		} else if s.cellEnd != 0 {
			var hasMore bool
			if rest, hasMore = strings.CutPrefix(strings.TrimLeftFunc(rest, isSpace), string(s.cellEnd)); !hasMore {
				return cells
			}
		}
	}
}

func isWrapping(r rune) bool {
	return r == '`' || r == '(' || r == ')' || r == '~' || alphabet.IsQuote(r)
}

func unwrapped(text string) string { return strings.TrimFunc(text, isWrapping) }
