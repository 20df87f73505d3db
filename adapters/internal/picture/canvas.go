package picture

import (
	"image"
	"slices"
)

const (
	cardWidth  = 520 // the usual width of a picture
	cardMargin = 20
	cardRadius = 24
)

// canvas is a picture being drawn. What falls outside it is left out.
type canvas struct {
	width, height int
	// rows holds indexes into palette, laid out as the encoder takes them.
	rows         []uint8
	palette      palette
	lacksLetters bool // some text could not be written
	encoder      encoder
}

// reset makes the canvas an empty card.
func (c *canvas) reset(width, height int) {
	c.width, c.height, c.lacksLetters = width, height, false
	size := (1 + width) * height
	c.rows = slices.Grow(c.rows[:0], size)[:size]
	clear(c.rows)
	c.palette.reset()
	c.box(image.Rect(0, 0, width, height), cardRadius, card)
}

func (c *canvas) encode() []byte {
	return c.encoder.encode(c.width, c.height, c.rows, c.palette.colours)
}

// span returns the pixels of row y from left up to right that lie on the canvas.
func (c *canvas) span(y, left, right int) []uint8 {
	left, right = max(left, 0), min(right, c.width)
	if uint(y) >= uint(c.height) || left >= right {
		return nil
	}
	return c.rows[y*(1+c.width)+1+left:][:right-left]
}

// paint covers some pixels with an ink, wholly or in part.
func (c *canvas) paint(pixels []uint8, coverage uint8, with ink) {
	if coverage < opaque {
		for i, under := range pixels {
			pixels[i] = c.palette.blend(under, with, coverage)
		}
		return
	}
	for len(pixels) > 0 {
		pixels = pixels[copy(pixels, solids[with][:]):]
	}
}

// stamp paints a shape with its origin at a point.
func (c *canvas) stamp(s shape, at image.Point, with ink) { c.apply(stencilOf(s), at, with) }

func (c *canvas) apply(s *stencil, at image.Point, with ink) {
	for _, r := range s.runs {
		// Most runs are one pixel of a smoothed edge, which is not worth a call.
		if pixels := c.span(at.Y+int(r.y), at.X+int(r.left), at.X+int(r.right)); len(pixels) == 1 && r.coverage < opaque {
			pixels[0] = c.palette.blend(pixels[0], with, r.coverage)
		} else {
			c.paint(pixels, r.coverage, with)
		}
	}
}

// box paints a rectangle with round corners. Each corner is a quarter of
// a disc, so that one stencil serves boxes of every size.
func (c *canvas) box(b image.Rectangle, radius int, with ink) {
	radius = max(0, min(radius, b.Dx()/2, b.Dy()/2))
	inner := b.Inset(radius)
	spread := func(offset int16, low, high int) int {
		if offset < 0 {
			return low + int(offset)
		}
		return high + int(offset)
	}
	for _, r := range stencilOf(disc{radius}).runs {
		left, right := spread(r.left, inner.Min.X, inner.Max.X), spread(r.right, inner.Min.X, inner.Max.X)
		c.paint(c.span(spread(r.y, inner.Min.Y, inner.Max.Y), left, right), r.coverage, with)
	}
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		c.paint(c.span(y, b.Min.X, b.Max.X), opaque, with)
	}
}

// framedBox paints a box whose outermost pixels are of another ink.
func (c *canvas) framedBox(b image.Rectangle, radius, thickness int, frame, fill ink) {
	c.box(b, radius, frame)
	c.box(b.Inset(thickness), radius-thickness, fill)
}

// raisedTile paints a tile with a darker lower edge, and returns the part above that edge.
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
