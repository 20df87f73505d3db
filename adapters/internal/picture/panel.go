package picture

import (
	"image"
	"slices"
)

// panel paints one copy of a board with some words on it.
type panel struct {
	*canvas
	tiles  [][]string
	spent  *tileSet
	words  []tracedWord
	corner image.Point
	pitch  int
	// raised keeps the tiles bright, as a player who is still searching needs them.
	raised bool
	// outlined leaves every tile unfilled, so that a pencil shows on it.
	outlined bool
}

// traceStyle is a way to show words on a board.
type traceStyle int

const (
	numberedSteps traceStyle = iota // one word, as beads that count its letters
	numberedWords                   // beads, with the word's number on the first
	wordSearch                      // straight words, ringed as in a newspaper
)

// part returns a length in hundredths of the pitch.
func (p panel) part(hundredths int) int { return (p.pitch*hundredths + 50) / 100 }

func (p panel) centre(tile image.Point) image.Point {
	return p.corner.Add(tile.Mul(p.pitch)).Add(image.Pt(p.pitch/2, p.pitch/2))
}

func (p panel) tileBox(tile image.Point) image.Rectangle {
	return around(p.centre(tile), 2*p.part(45), 2*p.part(45))
}

// letters sets a tile's text. Small tiles give more of their room to it.
func (p panel) letters(tile image.Point, room int) label {
	return fitLabel(p.tiles[tile.Y][tile.X], max(p.part(48), min(p.part(58), 28)), p.part(room))
}

func (p panel) tracedTiles() (traced tileSet) {
	for _, word := range p.words {
		for _, tile := range word.path {
			traced[tile.Y][tile.X] = true
		}
	}
	return traced
}

func (p panel) draw(style traceStyle) {
	traced := p.tracedTiles()
	for y, row := range p.tiles {
		for x, tile := range row {
			if !traced[y][x] && tile != hole {
				p.drawTile(image.Pt(x, y), style)
			}
		}
	}
	// Short words go on top, so that one inside a longer one still shows.
	words := slices.Clone(p.words)
	slices.SortStableFunc(words, func(a, b tracedWord) int { return len(b.path) - len(a.path) })
	layers := []func(tracedWord){p.drawBeads, p.drawStart, p.hollowSpentBeads}
	if style == wordSearch {
		layers = []func(tracedWord){p.drawCapsule, p.hollowSpentBeads}
	}
	for _, drawLayer := range layers {
		for _, word := range words {
			drawLayer(word)
		}
	}
	p.drawNumbers(style)
	for y, row := range p.tiles {
		for x := range row {
			if tile := image.Pt(x, y); traced[y][x] {
				p.drawBeadLetters(tile)
			}
		}
	}
}

// drawTile paints a tile that no word uses.
func (p panel) drawTile(tile image.Point, style traceStyle) {
	box := p.tileBox(tile)
	if p.outlined || p.spent.has(tile) {
		p.drawOutlinedTile(tile)
		return
	}
	if p.raised {
		p.writeCentred(fitLabel(p.tiles[tile.Y][tile.X], p.part(56), p.part(72)), centreOf(p.raisedTile(box)), card)
		return
	}
	if style != wordSearch {
		p.box(box, box.Dx()/6, slate)
	}
	p.writeCentred(p.letters(tile, 72), centreOf(box), mist)
}

// drawBeads shows a word as discs on a ribbon with arrows.
func (p panel) drawBeads(w tracedWord) {
	for i := range len(w.path) - 1 {
		// The dark edge shows which way is on top where ribbons cross.
		from, to := p.centre(w.path[i]), w.step(i).Mul(p.pitch)
		p.stamp(line{to: to, width: p.part(31)}, from, card)
		p.stamp(line{to: to, width: p.part(24)}, from, w.ink)
	}
	for _, tile := range w.path {
		p.stamp(disc{p.part(37)}, p.centre(tile), w.ink)
	}
	for i := range len(w.path) - 1 {
		step, along := w.step(i), 50
		if isDiagonal(step) {
			along = 69 // clear of any ribbon that crosses
		} else if i == 0 {
			along = 56 // clear of the ring
		}
		p.stamp(arrowhead{step, p.part(9)}, p.centre(w.path[i]).Add(step.Mul(p.part(along))), card)
	}
}

func isDiagonal(step image.Point) bool { return step.X != 0 && step.Y != 0 }

// drawStart makes the first bead white, with a ring of the word's ink.
func (p panel) drawStart(w tracedWord) {
	start := p.centre(w.path[0])
	p.stamp(disc{p.part(46)}, start, w.ink)
	p.stamp(disc{p.part(39)}, start, card)
	p.stamp(disc{p.part(35)}, start, white)
}

func (p panel) drawCapsule(w tracedWord) {
	from := p.centre(w.path[0])
	to := p.centre(w.path[len(w.path)-1]).Sub(from)
	p.stamp(line{to: to, width: p.part(84)}, from, card)
	p.stamp(line{to: to, width: p.part(74)}, from, w.ink)
}
