package picture

import (
	"image"
	"slices"
	"strconv"
)

// panel paints one copy of a board with some words on it.
type panel struct {
	*canvas
	tiles  [][]string
	words  []tracedWord
	corner image.Point
	pitch  int
}

// part returns a length in hundredths of the pitch.
func (p panel) part(hundredths int) int { return (p.pitch*hundredths + 50) / 100 }

func (p panel) centre(tile image.Point) image.Point {
	return p.corner.Add(tile.Mul(p.pitch)).Add(image.Pt(p.pitch/2, p.pitch/2))
}

func (p panel) draw(numberSteps bool) {
	p.drawTiles()
	// Short words go on top, so that one inside a longer one still shows.
	words := slices.Clone(p.words)
	slices.SortStableFunc(words, func(a, b tracedWord) int { return len(b.path) - len(a.path) })
	for _, word := range words {
		if word.straight() && !numberSteps {
			p.drawCapsule(word)
		} else {
			p.drawBeads(word)
		}
	}
	for _, word := range words {
		for _, tile := range word.path {
			p.writeCentred(fitLabel(p.tiles[tile.Y][tile.X], p.part(46), p.part(56)), p.centre(tile), card)
		}
	}
	if numberSteps {
		p.numberSteps()
	} else {
		p.numberWords()
	}
}

// drawTiles dims the tiles if there are words to stand out from them.
func (p panel) drawTiles() {
	var traced [maxBoardSide][maxBoardSide]bool
	for _, word := range p.words {
		for _, tile := range word.path {
			traced[tile.Y][tile.X] = true
		}
	}
	side := p.part(45) * 2
	for y, row := range p.tiles {
		for x, text := range row {
			tile := around(p.centre(image.Pt(x, y)), side, side)
			if len(p.words) == 0 {
				p.writeCentred(fitLabel(text, p.part(54), p.part(74)), centreOf(p.raisedTile(tile)), card)
				continue
			}
			p.box(tile, side/6, slate)
			if !traced[y][x] {
				p.writeCentred(fitLabel(text, p.part(46), p.part(74)), centreOf(tile), mist)
			}
		}
	}
}

// drawBeads shows a word as discs on a ribbon, the first with a ring round it.
func (p panel) drawBeads(w tracedWord) {
	for i := range len(w.path) - 1 {
		// The dark edge shows which way is on top where ribbons cross.
		from, to := p.centre(w.path[i]), w.step(i).Mul(p.pitch)
		p.stamp(line{to: to, width: p.part(30)}, from, card)
		p.stamp(line{to: to, width: p.part(24)}, from, w.ink())
	}
	for _, tile := range w.path {
		p.stamp(disc{p.part(35)}, p.centre(tile), w.ink())
	}
	start := p.centre(w.path[0])
	p.stamp(disc{p.part(43)}, start, white)
	p.stamp(disc{p.part(37)}, start, card)
	p.stamp(disc{p.part(34)}, start, white)
	for i := range len(w.path) - 1 {
		along := p.part(50)
		if i == 0 {
			along = p.part(54)
		}
		p.stamp(arrowhead{w.step(i), p.part(8)}, p.centre(w.path[i]).Add(w.step(i).Mul(along)), card)
	}
}

// drawCapsule rings a straight word as one would in a newspaper.
func (p panel) drawCapsule(w tracedWord) {
	from := p.centre(w.path[0])
	to := p.centre(w.path[len(w.path)-1]).Sub(from)
	p.stamp(line{to: to, width: p.part(78)}, from, card)
	p.stamp(line{to: to, width: p.part(68)}, from, w.ink())
}

func (p panel) numberSteps() {
	for _, word := range p.words {
		for i, tile := range word.path {
			p.drawBadge(i+1, word, i, p.freeCorners(word, i)[0].Mul(p.part(29)).Add(p.centre(tile)))
		}
	}
}

func (p panel) numberWords() {
	starts := map[image.Point]int{}
	for _, word := range p.words {
		start := word.path[0]
		corner := p.freeCorners(word, 0)[starts[start]%4]
		starts[start]++
		p.drawBadge(word.number, word, 0, corner.Mul(p.part(34)).Add(p.centre(start)))
	}
}

// freeCorners orders the corners of a word's ith tile, with those that its
// ribbon leaves clear first.
func (p panel) freeCorners(w tracedWord, i int) []image.Point {
	var free, taken []image.Point
	for _, corner := range []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		if slices.Contains(w.path[max(i-1, 0):min(i+2, len(w.path))], w.path[i].Add(corner)) {
			taken = append(taken, corner)
		} else {
			free = append(free, corner)
		}
	}
	return append(free, taken...)
}

func (p panel) drawBadge(number int, w tracedWord, step int, at image.Point) {
	rim := w.ink()
	if step == 0 {
		rim = white
	}
	p.badge(number, at, max(11, p.part(15)), rim)
}

// badge paints a number in a dark disc with a bright rim.
func (c *canvas) badge(number int, at image.Point, radius int, rim ink) {
	c.stamp(disc{radius}, at, rim)
	c.stamp(disc{radius - max(1, radius/8)}, at, card)
	c.writeCentred(fitLabel(strconv.Itoa(number), radius*4/3, max(radius*3/2, 2*smallestType)), at, white)
}
