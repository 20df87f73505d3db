package picture

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	stopHeight     = 46
	stopType       = 28
	stopGap        = 16
	highlightWidth = 6
	highlightPitch = highlightWidth + 2
	keyHeight      = 40
	widestMap      = 1400
)

// routeMapDrawing is a network that has been given a scale.
type routeMapDrawing struct {
	*network
	language  *text.Printer
	caption   string
	goal      string
	links     []*link
	heaviest  float64 // or 0 if all links weigh the same
	width     int
	quarter   int // of a word's room, in pixels
	rowHeight int
}

func layOutRouteMap(language *text.Printer, m chat.RouteMap) (drawing, bool) {
	d := &routeMapDrawing{network: newNetwork(m), language: language, caption: m.Caption, goal: m.Goal}
	if len(d.routes) == 0 {
		return nil, false
	}
	d.untangle()
	reach, widestWord, lightest := 0, 0, math.Inf(1)
	for _, s := range slices.Concat(d.rows...) {
		reach = max(reach, s.x+s.reach(), s.reach()-s.x)
		widestWord = max(widestWord, newLabel(s.word, stopType).width)
		for _, l := range s.out {
			d.links, d.heaviest, lightest = append(d.links, l), max(d.heaviest, l.weight), min(lightest, l.weight)
		}
	}
	if d.heaviest <= max(lightest, 1) {
		d.heaviest = 0
	}
	d.quarter = min(divideUp(widestWord+28+stopGap, 4), widestMap/(2*reach))
	d.width = max(cardWidth, 2*reach*d.quarter+2*cardMargin)
	// A wide map needs taller rows to keep its links from lying flat.
	d.rowHeight = clamp(2400/len(d.rows), 74, clamp(d.width/6, 100, 132))
	return d, true
}

func (d *routeMapDrawing) mapHeight() int {
	return (len(d.rows)-1)*d.rowHeight + stopHeight + 2*cardMargin + 16
}

func (d *routeMapDrawing) size() (width, height int) {
	height = d.mapHeight() + len(d.keyLines())*keyHeight
	if d.leftOut > 0 {
		height += footnoteHeight
	}
	return d.width, height
}

func (d *routeMapDrawing) centre(s *stop) image.Point {
	return image.Pt(d.width/2+s.x*d.quarter, cardMargin+8+stopHeight/2+s.row*d.rowHeight)
}

func (d *routeMapDrawing) draw(c *canvas) {
	d.drawLinks(c)
	d.drawHighlights(c)
	for _, s := range slices.Concat(d.rows...) {
		d.drawStop(c, s)
	}
	d.drawArrows(c)
	d.drawKey(c)
	if d.leftOut > 0 {
		c.footnote(d.language.String("caption.routes_left_out", text.Count(d.leftOut)))
	}
}

func (d *routeMapDrawing) box(s *stop) image.Rectangle {
	return around(d.centre(s), 4*d.quarter-stopGap, stopHeight)
}

func (d *routeMapDrawing) drawStop(c *canvas, s *stop) {
	if s.word == "" {
		return
	}
	const radius = 14
	box := d.box(s)
	text := card
	switch {
	case s.row == 0:
		c.box(box, radius, cream)
	case s.word == d.goal && s.row == len(d.rows)-1:
		c.box(box, radius, mint)
	case len(s.highlights) > 0:
		c.framedBox(box, radius, 3, accent(s.highlights[0]), slate)
		text = white
	case len(s.out) == 0 && d.goal != "": // its players got no further
		c.framedBox(box, radius, 2, steel, card)
		text = mist
	default:
		c.box(box, radius, slate)
		text = cream
	}
	c.writeCentred(fitLabel(s.word, stopType, box.Dx()-16), centreOf(box), text)
}

func (d *routeMapDrawing) describe() string {
	var routes []string
	seen := map[string]bool{} // par comes again if somebody took it
	for _, route := range d.routes {
		words := strings.Join(route.Words, ", ")
		if seen[words] {
			continue
		}
		seen[words] = true
		if route.Label != "" {
			words = route.Label + ": " + words
		}
		routes = append(routes, words)
	}
	id := "alt.map"
	if d.goal != "" {
		id = "alt.map_with_goal"
	}
	text := d.language.String(id, text.Count(len(routes)), text.Plain("from", d.routes[0].Words[0]), text.Plain("to", d.goal))
	if caption := strings.TrimSuffix(shorten(d.caption, 200), "."); caption != "" {
		text += " " + caption + "."
	}
	return text + " " + listWithin(d.language, routes, 600) + "."
}
