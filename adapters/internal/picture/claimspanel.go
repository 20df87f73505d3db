package picture

import (
	"fmt"
	"image"
	"slices"
)

// drawClaims paints finds as solid beads, revealed words as hollow ones, and the other tiles as squares.
func (p panel) drawClaims(found, revealed []tracedWord, hinted []image.Point, inOrder bool) {
	p.words = slices.Concat(found, revealed)
	claimed := p.tracedTiles()
	for y, row := range p.tiles {
		for x, letter := range row {
			tile := image.Pt(x, y)
			switch step := slices.Index(hinted, tile); {
			case letter == hole || claimed.has(tile):
			case step < 0:
				p.drawTile(tile, numberedWords)
			case inOrder:
				p.drawHintedTile(tile, fmt.Sprintf("%d/%d", step+1, len(hinted)))
			default:
				p.drawHintedTile(tile, "")
			}
		}
	}
	for _, word := range revealed {
		p.drawHollowBeads(word)
	}
	for _, word := range found {
		p.drawBeads(word)
		p.drawStart(word)
	}
	p.drawNumbers(numberedWords)
	p.writeBeads(found, card)
	p.writeBeads(revealed, cream)
}

func (p panel) writeBeads(words []tracedWord, with ink) {
	for _, word := range words {
		for _, tile := range word.path {
			p.writeCentred(p.letters(tile, 56), p.centre(tile), with)
		}
	}
}

// drawHollowBeads shows a word as rings on a thin line.
func (p panel) drawHollowBeads(w tracedWord) {
	for i := range len(w.path) - 1 {
		from, to := p.centre(w.path[i]), w.step(i).Mul(p.pitch)
		p.stamp(line{to: to, width: p.part(12)}, from, card)
		p.stamp(line{to: to, width: p.part(6)}, from, w.ink)
	}
	for _, tile := range w.path {
		p.stamp(disc{p.part(37)}, p.centre(tile), w.ink)
		p.stamp(disc{p.part(33)}, p.centre(tile), card)
	}
}

// drawHintedTile paints a tile dark, in a bright frame. Its step, if it has one, goes
// below the letter as "2/7", which cannot be taken for a word's number.
func (p panel) drawHintedTile(tile image.Point, step string) {
	box, at, size := p.tileBox(tile), p.centre(tile), p.part(56)
	p.framedBox(box, box.Dx()/6, p.part(6), white, slate)
	if step != "" {
		p.writeCentred(fitLabel(step, p.part(24), p.part(70)), at.Add(image.Pt(0, p.part(24))), white)
		at.Y, size = at.Y-p.part(8), p.part(44)
	}
	p.writeCentred(fitLabel(p.tiles[tile.Y][tile.X], size, p.part(68)), at, white)
}
