package picture

import "image"

const (
	keySample = 44
	keyGap    = 28
)

// keyEntry explains one kind of line on a route map.
type keyEntry struct {
	sample line
	ink    ink
	label  label
}

func (e keyEntry) width() int { return keySample + 14 + e.label.width }

// keyLines returns the map's legend, broken into lines that fit.
func (d *routeMapDrawing) keyLines() [][]keyEntry {
	room := d.width - 2*cardMargin
	text := func(s string) label { return fitLabel(s, 24, room-keySample-keyGap) }
	var entries []keyEntry
	for i, name := range d.highlights {
		entries = append(entries, keyEntry{highlightLine(i), accent(i), text(name)})
	}
	if d.heaviest > 0 {
		entries = append(entries, keyEntry{line{width: 14}, steel, text(d.language.String("caption.thick_line"))})
	}
	var lines [][]keyEntry
	for _, entry := range entries {
		if last := len(lines) - 1; last >= 0 && keyWidth(lines[last])+keyGap+entry.width() <= room {
			lines[last] = append(lines[last], entry)
		} else {
			lines = append(lines, []keyEntry{entry})
		}
	}
	return lines
}

func keyWidth(entries []keyEntry) int {
	width := -keyGap
	for _, entry := range entries {
		width += entry.width() + keyGap
	}
	return width
}

func (d *routeMapDrawing) drawKey(c *canvas) {
	for i, entries := range d.keyLines() {
		at := image.Pt((d.width-keyWidth(entries))/2, d.mapHeight()+i*keyHeight+8)
		for _, entry := range entries {
			entry.sample.to = image.Pt(keySample-entry.sample.width/2, 0)
			c.stamp(entry.sample, at, entry.ink)
			c.write(entry.label, at.Add(image.Pt(keySample+14, 0)), mist)
			at.X += entry.width() + keyGap
		}
	}
}
