package picture

import (
	"image"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// tileSet has a flag for each row and column.
type tileSet [MaxBoardSide][MaxBoardSide]bool

func (s *tileSet) has(tile image.Point) bool { return s[tile.Y][tile.X] }

// spentTiles keeps the cells that hold a tile of a rectangular board.
func spentTiles(b chat.Board) (spent tileSet) {
	board := image.Rect(0, 0, len(b.Tiles[0]), len(b.Tiles))
	for _, cell := range b.Spent {
		if image.Pt(cell.Col, cell.Row).In(board) && b.Tiles[cell.Row][cell.Col] != hole {
			spent[cell.Row][cell.Col] = true
		}
	}
	return spent
}

// drawOutlinedTile paints a tile as an outline, which a hole lacks.
func (p panel) drawOutlinedTile(tile image.Point) {
	box := p.tileBox(tile).Inset(p.part(4))
	p.framedBox(box, box.Dx()/6, max(2, p.part(3)), slate, card)
	p.writeCentred(p.letters(tile, 64), centreOf(box), ash)
}

func (p panel) hollowSpentBeads(w tracedWord) {
	for _, tile := range w.path {
		if p.spent.has(tile) {
			p.stamp(disc{p.part(31)}, p.centre(tile), card)
		}
	}
}

func (p panel) drawBeadLetters(tile image.Point) {
	text := card
	if p.spent.has(tile) {
		text = ash
	}
	p.writeCentred(p.letters(tile, 56), p.centre(tile), text)
}

// describeSpent returns a sentence with a space before it, or nothing.
func (d *boardDrawing) describeSpent() string {
	var places []string
	for y, row := range d.tiles {
		for x, tile := range row {
			if d.spent[y][x] {
				places = append(places, d.language.String("alt.spent_tile",
					text.Plain("tile", tile), text.Number("row", y+1), text.Number("column", x+1)))
			}
		}
	}
	if len(places) == 0 {
		return ""
	}
	return " " + d.language.String("alt.spent", text.Plain("tiles", listWithin(d.language, places, 400)))
}
