package picture

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	ladderColumnRows = 14
	ladderGutter     = 96 // room for a row's name on its left, and a comment on its right
)

// ladderDrawing is rows of tiles, which go on in further columns if need be.
type ladderDrawing struct {
	language     *text.Printer
	ladder       chat.Ladder
	rows         []ladderRow
	letters      int // in the longest word
	columns      int
	pitch        int
	commentWidth int
}

func layOutLadder(language *text.Printer, l chat.Ladder) (drawing, bool) {
	if !l.Pictured || len(l.Rungs) == 0 {
		return nil, false
	}
	d := &ladderDrawing{language: language, ladder: l, letters: utf8.RuneCountInString(l.Goal)}
	for _, rung := range l.Rungs {
		d.letters = max(d.letters, utf8.RuneCountInString(rung.Word()))
	}
	if d.letters == 0 || d.letters > maxLetters {
		return nil, false
	}
	maxColumns := clamp(18/d.letters, 1, 3)
	if l.Goal != "" { // drawn on every move, and read on a phone
		maxColumns = 1
	}
	d.rows = ladderRows(language, l, maxColumns*ladderColumnRows)
	d.columns = divideUp(len(d.rows), ladderColumnRows)
	d.pitch = clamp(720/(d.letters*d.columns), 22, 76)
	d.commentWidth = cardMargin
	if d.columns == 1 || slices.ContainsFunc(d.rows, func(r ladderRow) bool { return d.comment(r.rung) != "" }) {
		d.commentWidth = ladderGutter
	}
	return d, true
}

func (d *ladderDrawing) rowHeight() int  { return max(d.pitch+4, 32) }
func (d *ladderDrawing) columnRows() int { return divideUp(len(d.rows), d.columns) }

func (d *ladderDrawing) columnWidth() int {
	return ladderGutter + d.letters*d.pitch + d.commentWidth
}

func (d *ladderDrawing) size() (width, height int) {
	return max(cardWidth, d.columns*d.columnWidth()+cardMargin), d.columnRows()*d.rowHeight() + 2*cardMargin + 8
}

func (d *ladderDrawing) draw(c *canvas) {
	left := (c.width-d.columns*d.columnWidth())/2 + ladderGutter
	for i, row := range d.rows {
		at := image.Pt(left+i/d.columnRows()*d.columnWidth(), cardMargin+4+i%d.columnRows()*d.rowHeight()+d.rowHeight()/2)
		name := fitLabel(row.name, 22, ladderGutter-16)
		if row.kind == latestRow {
			c.badge(len(d.ladder.Rungs)-1, at.Sub(image.Pt(28, 0)), min(22, d.rowHeight()/2), white, white, card)
		} else {
			c.write(name, at.Sub(image.Pt(name.width+10, 0)), mist)
		}
		d.drawRow(c, row, at)
		c.write(fitLabel(d.comment(row.rung), 22, ladderGutter-12), at.Add(image.Pt(d.letters*d.pitch+10, 0)), mist)
	}
}

func (d *ladderDrawing) comment(r chat.Rung) string {
	if r.Mark == "" && r.Rare {
		return d.language.String("rung.rare")
	}
	return r.Mark
}

// drawRow starts a row at the middle of its left edge.
func (d *ladderDrawing) drawRow(c *canvas, row ladderRow, at image.Point) {
	side := d.pitch * 45 / 100 * 2
	tileAt := func(i int) image.Rectangle { return around(at.Add(image.Pt(i*d.pitch+d.pitch/2, 0)), side, side) }
	switch row.kind {
	case gapRow:
		for i := -1; i <= 1; i++ {
			c.stamp(disc{4}, at.Add(image.Pt(d.letters*d.pitch/2, i*d.rowHeight()/4)), mist)
		}
		return
	case blankRow:
		for i := range d.letters {
			c.framedBox(tileAt(i), side/6, 2, steel, card)
		}
		return
	}
	changedFrom := utf8.RuneCountInString(row.rung.Head)
	changedTo := changedFrom + utf8.RuneCountInString(row.rung.Changed)
	for i, letter := range []rune(row.rung.Word()) {
		tile, text := tileAt(i), card
		switch {
		case i >= changedFrom && i < changedTo:
			c.box(tile, side/6, amber)
			c.box(around(centreOf(tile).Add(image.Pt(0, side*37/100)), side/2, max(2, side/16)), side, card)
		case row.kind == startRow:
			tile = c.raisedTile(tile)
		case row.kind == goalRow:
			c.box(tile, side/6, mint)
		default:
			c.box(tile, side/6, slate)
			text = cream
		}
		c.writeCentred(newLabel(string(letter), side*60/100), centreOf(tile), text)
	}
}

func (d *ladderDrawing) describe() string {
	l := d.ladder
	words := make([]string, len(l.Rungs))
	for i, rung := range l.Rungs {
		words[i] = rung.Word()
	}
	from, goal := text.Plain("from", words[0]), text.Plain("to", l.Goal)
	if l.Goal == "" {
		return d.language.String("alt.ladder", from, text.Plain("to", words[len(words)-1]),
			text.Count(len(words)-1), text.Plain("words", listWithin(d.language, words, 780)))
	}
	alt := d.language.String("alt.open_ladder", from, goal)
	if l.Blanks > 0 {
		alt = d.language.String("alt.open_ladder_with_blanks", from, goal, text.Count(l.Blanks))
	}
	if len(words) > 1 {
		alt += " " + d.language.String("alt.so_far", text.Plain("words", listWithin(d.language, words, 750)))
	}
	return alt
}
