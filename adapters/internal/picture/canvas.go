package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/png"
	"slices"
)

const (
	cardWidth  = 520 // the usual width of a picture
	cardMargin = 20
	cardRadius = 24
)

// canvas is a picture being drawn. What falls outside it is left out.
type canvas struct {
	studio        *studio
	width, height int
	pixels        []uint8 // indexes into palette, row by row
	palette       palette
	lacksLetters  bool // some text could not be written

	encoder encoderBuffer
	file    bytes.Buffer
}

// newCanvas returns an empty card, to be released after use.
func (s *studio) newCanvas(width, height int) *canvas {
	// Acquiring fails only when its context ends.
	if isLarge(width, height) {
		_ = s.largeEasels.Acquire(context.Background(), 1)
	}
	_ = s.easels.Acquire(context.Background(), 1)
	c, ok := s.canvases.Get().(*canvas)
	if !ok {
		c = &canvas{studio: s}
	}
	c.width, c.height, c.lacksLetters = width, height, false
	c.pixels = slices.Grow(c.pixels[:0], width*height)[:width*height]
	clear(c.pixels)
	c.palette.reset()
	c.box(image.Rect(0, 0, width, height), cardRadius, card)
	return c
}

func (c *canvas) release() {
	s, large := c.studio, isLarge(c.width, c.height)
	s.canvases.Put(c)
	s.easels.Release(1)
	if large {
		s.largeEasels.Release(1)
	}
}

// isLarge is true of no picture of a game in play.
func isLarge(width, height int) bool { return width*height > 800_000 }

func (c *canvas) encode() ([]byte, error) {
	colours := make(color.Palette, len(c.palette.colours))
	for i, colour := range c.palette.colours {
		colours[i] = colour
	}
	c.file.Reset()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &c.encoder}
	err := encoder.Encode(&c.file, &image.Paletted{
		Pix: c.pixels, Stride: c.width, Rect: image.Rect(0, 0, c.width, c.height), Palette: colours,
	})
	return bytes.Clone(c.file.Bytes()), err
}

// paint covers the pixels of row y from left up to right.
func (c *canvas) paint(y, left, right int, coverage uint8, with ink) {
	left, right = max(left, 0), min(right, c.width)
	if y < 0 || y >= c.height || left >= right {
		return
	}
	row := c.pixels[y*c.width+left : y*c.width+right]
	if coverage < opaque {
		for i, under := range row {
			row[i] = c.palette.blend(under, with, coverage)
		}
		return
	}
	// Doubling by copy is far quicker than a loop over a long run.
	done := min(len(row), 16)
	for i := range done {
		row[i] = uint8(with)
	}
	for done < len(row) {
		done += copy(row[done:], row[:done])
	}
}

// stamp paints a shape with its origin at a point.
func (c *canvas) stamp(s shape, at image.Point, with ink) { c.apply(c.studio.stencil(s), at, with) }

func (c *canvas) apply(s *stencil, at image.Point, with ink) {
	for _, r := range s.runs {
		c.paint(at.Y+int(r.y), at.X+int(r.left), at.X+int(r.right), r.coverage, with)
	}
}

// box paints a rectangle with round corners. It pulls the quarters of a disc
// apart, so that one stencil serves boxes of every size.
func (c *canvas) box(b image.Rectangle, radius int, with ink) {
	radius = max(0, min(radius, b.Dx()/2, b.Dy()/2))
	inner := b.Inset(radius)
	spread := func(offset int16, low, high int) int {
		if offset < 0 {
			return low + int(offset)
		}
		return high + int(offset)
	}
	for _, r := range c.studio.stencil(disc{radius}).runs {
		left, right := spread(r.left, inner.Min.X, inner.Max.X), spread(r.right, inner.Min.X, inner.Max.X)
		c.paint(spread(r.y, inner.Min.Y, inner.Max.Y), left, right, r.coverage, with)
	}
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		c.paint(y, b.Min.X, b.Max.X, opaque, with)
	}
}

// framedBox paints a box whose outermost pixels are of another ink.
func (c *canvas) framedBox(b image.Rectangle, radius, thickness int, frame, fill ink) {
	c.box(b, radius, frame)
	c.box(b.Inset(thickness), radius-thickness, fill)
}

// raisedTile paints a tile that stands proud of the card, and returns its face.
func (c *canvas) raisedTile(b image.Rectangle) image.Rectangle {
	radius := b.Dx() / 6
	c.box(b, radius, sand)
	b.Max.Y -= max(2, b.Dy()/18)
	c.box(b, radius, cream)
	return b
}

// around returns a rectangle by its centre.
func around(centre image.Point, width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(centre.Sub(image.Pt(width/2, height/2)))
}

func centreOf(b image.Rectangle) image.Point { return b.Min.Add(b.Size().Div(2)) }

func clamp(n, low, high int) int { return max(low, min(n, high)) }

func divideUp(n, by int) int { return (n + by - 1) / by }
