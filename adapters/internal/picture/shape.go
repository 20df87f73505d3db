package picture

import (
	"image"
	"math"
	"math/cmplx"
	"slices"
)

// disc is centred on its origin.
type disc struct{ radius int }

func (d disc) rasterise() *stencil {
	spoke := complex(float64(d.radius), 0)
	return rasterisePolygons(append(halfCircle(0, spoke), halfCircle(0, -spoke)...))
}

// arrowhead is centred on its origin.
type arrowhead struct {
	heading image.Point
	radius  int
}

func (a arrowhead) rasterise() *stencil {
	tip := cmplx.Rect(float64(a.radius), cmplx.Phase(toComplex(a.heading)))
	return rasterisePolygons(polygon{tip, tip * (-0.8 + 0.95i), tip * -0.35, tip * (-0.8 - 0.95i)})
}

// line runs from its origin to a point, and has round ends.
type line struct {
	to    image.Point
	width int
	// curved makes it leave and arrive vertically.
	curved bool
	// straight is how far a curved line runs down before it bends, and after.
	straight [2]int
	dashes   dashes
	// aside moves its start and its end at right angles to it, so that lines
	// can run side by side.
	aside [2]int
}

// dashes gives the lengths of a line's dashes and gaps. The zero value is solid.
type dashes struct{ on, off int }

func (l line) rasterise() *stencil {
	points := l.points()
	period := float64(l.dashes.on + l.dashes.off)
	if period == 0 {
		return rasterisePolygons(outline(points, l.width))
	}
	var pieces []polygon
	start, travelled := 0, 0.0
	for i := 1; i < len(points); i++ {
		travelled += cmplx.Abs(points[i] - points[i-1])
		switch {
		case start >= 0 && (travelled >= float64(l.dashes.on) || i == len(points)-1):
			pieces, start = append(pieces, outline(points[start:i+1], l.width)), -1
		case travelled >= period:
			start, travelled = i, travelled-period
		}
	}
	return rasterisePolygons(pieces...)
}

// points follows the middle of the line, about a pixel at a time.
func (l line) points() []complex128 {
	before, after := l.straight[0], l.straight[1]
	var points []complex128
	for y := range before {
		points = append(points, toComplex(image.Pt(l.aside[0], y)))
	}
	for _, p := range l.bend(l.to.Sub(image.Pt(0, before+after))) {
		points = append(points, p+toComplex(image.Pt(0, before)))
	}
	for y := range after {
		points = append(points, toComplex(l.to.Add(image.Pt(l.aside[1], y+1-after))))
	}
	return points
}

// bend follows the part of the line between its straight ends.
func (l line) bend(to image.Point) []complex128 {
	end := toComplex(to)
	points := make([]complex128, 2+int(cmplx.Abs(end)))
	for i := range points {
		t := float64(i) / float64(len(points)-1)
		across, down, heading := t, t, end
		if l.curved { // a cubic Bézier curve with both handles at half height
			across, down = t*t*(3-2*t), 1.5*t*(1-t)+t*t*t
			heading = complex(6*t*(1-t)*real(end), (1.5-3*t*(1-t))*imag(end))
		}
		aside := cmplx.Rect((1-t)*float64(l.aside[0])+t*float64(l.aside[1]), cmplx.Phase(heading)-math.Pi/2)
		points[i] = complex(across*real(end), down*imag(end)) + aside
	}
	return points
}

// outline returns the edge of a stroke through two or more points.
func outline(points []complex128, width int) polygon {
	last := len(points) - 1
	left, right := make(polygon, len(points)), make(polygon, len(points))
	for i, p := range points {
		heading := cmplx.Phase(points[min(i+1, last)] - points[max(i-1, 0)])
		side := cmplx.Rect(float64(width)/2, heading-math.Pi/2)
		left[i], right[last-i] = p+side, p-side
	}
	return slices.Concat(
		left, halfCircle(points[last], left[last]-points[last]),
		right, halfCircle(points[0], right[last]-points[0]),
	)
}

// halfCircle sweeps a spoke clockwise about a centre.
func halfCircle(centre, spoke complex128) polygon {
	const sides = 32
	corners := make(polygon, sides)
	for i := range corners {
		corners[i] = centre + spoke*cmplx.Rect(1, math.Pi*float64(i)/sides)
	}
	return corners
}
