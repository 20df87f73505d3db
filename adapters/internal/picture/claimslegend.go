package picture

import (
	"image"
	"slices"
)

const (
	claimsLine = 40 // the height of a line of the legend
	claimsType = 24
)

// claimsLegend lists numbered words as running text, so a new word moves no other.
type claimsLegend struct {
	entries []claimsEntry
	height  int
}

type claimsEntry struct {
	word     tracedWord
	label    label
	at       image.Point // the middle of its left edge
	revealed bool
}

// layOutClaimsLegend keeps room for the words that a board of so many tiles usually has.
func layOutClaimsLegend(found, revealed []tracedWord, tiles, width int) claimsLegend {
	const tilesPerLine, gapAbove, gapBetween = 18, 10, 18
	var l claimsLegend
	x, line := 0, 0
	for i, word := range slices.Concat(found, revealed) {
		label := fitLabel(word.text, claimsType, width-claimsLine)
		if x+claimsLine+label.width > width {
			x, line = 0, line+1
		}
		at := image.Pt(x, gapAbove+line*claimsLine+claimsLine/2)
		l.entries = append(l.entries, claimsEntry{word, label, at, i >= len(found)})
		x += claimsLine + label.width + gapBetween
	}
	l.height = gapAbove + max(line+1, min(divideUp(tiles, tilesPerLine), 5))*claimsLine
	return l
}

func (l claimsLegend) draw(c *canvas, corner image.Point) {
	const radius = claimsLine * 9 / 20
	for _, e := range l.entries {
		at := corner.Add(e.at)
		if centre := at.Add(image.Pt(radius, 0)); e.revealed {
			c.badge(e.word.number, centre, radius-2, e.word.ink, card, cream)
		} else {
			c.wordBadge(e.word, centre, radius)
		}
		c.write(e.label, at.Add(image.Pt(claimsLine, 0)), e.word.ink)
	}
}
