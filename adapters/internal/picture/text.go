package picture

import (
	"image"
	"image/draw"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	maxLetters   = 64 // in a word or any other text
	smallestType = 11
)

var typeface = sync.OnceValue(func() *opentype.Font {
	font, _ := opentype.Parse(gobold.TTF) // the font is a constant, so this cannot fail
	return font
})

// glyph has its origin on the baseline.
type glyph struct {
	letter rune
	size   int
}

func (g glyph) rasterise() *stencil {
	// A face is not safe for concurrent use, and is cheap to make.
	face, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(g.size), DPI: 72})
	if err != nil {
		return &stencil{missing: true}
	}
	bounds, source, corner, advance, ok := face.Glyph(fixed.Point26_6{}, g.letter)
	if !ok || !unicode.IsGraphic(g.letter) {
		return &stencil{missing: true}
	}
	mask := image.NewAlpha(image.Rectangle{Max: bounds.Size()})
	draw.Draw(mask, mask.Rect, source, corner, draw.Src)
	return &stencil{runs: runsOf(mask, bounds.Min), advance: advance}
}

// label is one line of text, measured.
type label struct {
	text        string
	size, width int
}

// substitute replaces the characters of French and German that the font lacks.
// A picture with a missing character is not shown at all.
func substitute(r rune) rune {
	switch r {
	case '\u202f', '\u2009': // narrow spaces
		return ' '
	case 'ẞ':
		return 'ß'
	}
	return r
}

func newLabel(text string, size int) label {
	text = shorten(strings.Map(substitute, text), maxLetters)
	var width fixed.Int26_6
	for _, letter := range text {
		width += stencilOf(glyph{letter, size}).advance
	}
	return label{text, size, width.Round()}
}

// fitLabel makes text no wider than room: by smaller type, and then by cutting it.
func fitLabel(text string, size, room int) label {
	l := newLabel(text, size)
	for l.width > room && l.size > smallestType {
		l = newLabel(text, clamp(l.size*room/l.width, smallestType, l.size-1))
	}
	for n := utf8.RuneCountInString(l.text); l.width > room && n > 1; {
		n = clamp(n*room/l.width, 1, n-1)
		l = newLabel(shorten(text, n), l.size)
	}
	return l
}

// write starts a label at a point that is level with the middle of its capitals.
func (c *canvas) write(l label, at image.Point, with ink) {
	const halfCapHeight = 37 // hundredths of the type's size
	x, baseline := fixed.I(at.X), at.Y+(l.size*halfCapHeight+50)/100
	for _, letter := range l.text {
		s := stencilOf(glyph{letter, l.size})
		c.lacksLetters = c.lacksLetters || s.missing
		c.apply(s, image.Pt(x.Round(), baseline), with)
		x += s.advance
	}
}

func (c *canvas) writeCentred(l label, centre image.Point, with ink) {
	c.write(l, centre.Sub(image.Pt(l.width/2, 0)), with)
}
