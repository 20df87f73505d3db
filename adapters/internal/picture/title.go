package picture

import (
	"image"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	maxTitle  = 100 // characters
	titleType = 36
)

// title is up to two centred lines at the top of a card.
type title []label

func layOutTitle(text string, room int) title {
	letters := []rune(shorten(writable(text), maxTitle))
	if len(letters) == 0 {
		return nil
	}
	const smallestLine = 28
	if whole := fitLabel(string(letters), titleType, room); whole.size >= smallestLine && len(letters) <= maxLetters {
		return title{whole}
	}
	cut := breakNearMiddle(letters)
	first, second := string(letters[:cut]), strings.TrimSpace(string(letters[cut:]))
	size := min(fitLabel(first, smallestLine, room).size, fitLabel(second, smallestLine, room).size)
	return title{fitLabel(first, size, room), fitLabel(second, size, room)}
}

// breakNearMiddle returns the index of a space near the middle, or else of the middle.
func breakNearMiddle(letters []rune) int {
	middle := len(letters) / 2
	for off := range middle / 2 {
		for _, i := range []int{middle + off, middle - off} {
			if letters[i] == ' ' {
				return i
			}
		}
	}
	return middle
}

// writable leaves out the emoji and accents that the font lacks. It returns nothing
// if the font lacks a letter, since the rest could mislead.
func writable(text string) string {
	has := func(r rune) bool { return !stencilOf(glyph{substitute(r), titleType}).missing }
	var kept []rune
	for _, r := range norm.NFC.String(text) {
		switch base := []rune(norm.NFD.String(string(r)))[0]; {
		case unicode.IsSpace(r):
			kept = append(kept, ' ')
		case has(r):
			kept = append(kept, r)
		case unicode.IsLetter(r) && has(base):
			kept = append(kept, base)
		case unicode.IsLetter(r):
			return ""
		}
	}
	return strings.Join(strings.Fields(string(kept)), " ")
}

func (t title) height() int {
	if len(t) == 0 {
		return 0
	}
	const gapBelow = 12
	return len(t)*t.lineHeight() + gapBelow
}

func (t title) lineHeight() int { return t[0].size * 4 / 3 }

func (t title) draw(c *canvas) {
	for i, line := range t {
		c.writeCentred(line, image.Pt(c.width/2, cardMargin+i*t.lineHeight()+t.lineHeight()/2), cream)
	}
}
