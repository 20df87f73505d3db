package picture

import (
	"image"
	"slices"
	"strconv"
)

// drawNumbers puts each number in the corner of its tile that is clearest.
func (p panel) drawNumbers(style traceStyle) {
	// Places are counted in half tiles, so four tiles share each corner.
	clutter := map[image.Point]int{}
	for _, word := range p.words {
		for i := range len(word.path) - 1 {
			clutter[word.path[i].Add(word.path[i+1])] = 2
		}
	}
	radius := max(12, p.part(15))
	place := func(tile image.Point) image.Point {
		corner := slices.MinFunc([]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, func(a, b image.Point) int {
			return clutter[tile.Mul(2).Add(a)] - clutter[tile.Mul(2).Add(b)]
		})
		clutter[tile.Mul(2).Add(corner)] += 3
		return p.centre(tile).Add(corner.Mul(p.part(20) + radius*3/4))
	}
	for _, word := range p.words {
		if style != numberedSteps {
			p.wordBadge(word, place(word.path[0]), radius+1)
			continue
		}
		for i, tile := range word.path {
			p.badge(i+1, place(tile), radius, word.ink, card, white)
		}
	}
}

// wordBadge ties a word on the board to its line in the legend.
func (c *canvas) wordBadge(w tracedWord, at image.Point, radius int) {
	c.badge(w.number, at, radius, card, w.ink, card)
}

func (c *canvas) badge(number int, at image.Point, radius int, rim, fill, digits ink) {
	c.stamp(disc{radius}, at, rim)
	c.stamp(disc{radius - max(2, radius/8)}, at, fill)
	c.writeCentred(fitLabel(strconv.Itoa(number), radius*4/3, radius*3/2), at, digits)
}
