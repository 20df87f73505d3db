package picture

import (
	"image"
	"math"
	"slices"
)

// port is where links meet a stop: just inside the top or bottom of a word, or
// in the middle of a lane's row.
func (d *routeMapDrawing) port(s *stop, side int) image.Point {
	if s.word == "" {
		return d.centre(s)
	}
	return d.centre(s).Add(image.Pt(0, side*(stopHeight/2-10)))
}

// weightWidth is the width of the line that shows how many went by a link, or
// 0 if its highlights would hide it.
func (d *routeMapDrawing) weightWidth(l *link) int {
	width := 4
	if d.heaviest > 0 {
		width += int(18 * math.Sqrt(max(l.weight-1, 0)/(max(d.heaviest, 8)-1)))
	}
	if highlights := len(l.highlights); highlights > 0 {
		if width <= highlightWidth {
			return 0
		}
		// The weight shows as a border to the highlights.
		width += (highlights-1)*highlightPitch + 2
	}
	return min(width, d.rowHeight-stopHeight-4)
}

// course returns where a link starts and the line that it follows. It bends only
// between the rows, far enough from both that no edge of it touches a box.
func (d *routeMapDrawing) course(l *link, style line) (image.Point, line) {
	const top, bottom = -1, 1
	from, to := d.port(l.from, bottom), d.port(l.to, top)
	tracks := max(len(l.from.tracks(l)), len(l.to.tracks(l)))
	clearance := stopHeight/2 + max(d.weightWidth(l), tracks*highlightPitch)/2 + 1
	style.to, style.curved = to.Sub(from), true
	style.straight = [2]int{d.centre(l.from).Y + clearance - from.Y, to.Y + clearance - d.centre(l.to).Y}
	return from, style
}

// tracks lists the highlights that run side by side where a link meets a stop.
// Highlights may change places behind a word, but must keep their places through a lane.
func (s *stop) tracks(l *link) []int {
	if s.word == "" {
		return s.highlights
	}
	return l.highlights
}

// highlightLine gives each labelled route a pattern as well as a colour.
func highlightLine(highlight int) line {
	patterns := [maxHighlights]dashes{{}, {on: 7, off: 11}, {on: 1, off: 9}}
	return line{width: highlightWidth, dashes: patterns[highlight]}
}

// track is a highlight's line along one link.
func (l *link) track(highlight int) line {
	style := highlightLine(highlight)
	for end, at := range []*stop{l.from, l.to} {
		tracks := at.tracks(l)
		style.aside[end] = (2*slices.Index(tracks, highlight) + 1 - len(tracks)) * highlightPitch / 2
	}
	return style
}

func (d *routeMapDrawing) drawLinks(c *canvas) {
	for _, l := range d.links {
		if width := d.weightWidth(l); width > 0 {
			from, course := d.course(l, line{width: width})
			c.stamp(course, from, steel)
		}
	}
}

func (d *routeMapDrawing) drawHighlights(c *canvas) {
	for _, l := range d.links {
		for _, highlight := range l.highlights {
			from, course := d.course(l, l.track(highlight))
			c.stamp(course, from, accent(highlight))
		}
	}
}

// drawArrows marks the links that a route climbs. One that is also descended
// points both ways.
func (d *routeMapDrawing) drawArrows(c *canvas) {
	for _, l := range d.links {
		if !l.climbed {
			continue
		}
		from, course := d.course(l, line{})
		drop := course.to.Y - course.straight[0] - course.straight[1]
		middle := from.Add(image.Pt(course.to.X/2, course.straight[0]+drop/2))
		down := image.Pt(2*course.to.X, drop) // the curve's heading at its middle
		var apart image.Point
		if l.descended {
			apart = down.Mul(11).Div(max(1, int(math.Hypot(float64(down.X), float64(down.Y)))))
			c.stamp(arrowhead{down, 10}, middle.Add(apart), white)
		}
		c.stamp(arrowhead{down.Mul(-1), 10}, middle.Sub(apart), white)
	}
}
