package picture

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// MaxBoardSide is the most rows, and the most columns, of a board that is drawn.
const MaxBoardSide = 40

const (
	panelGap       = 44
	maxHuntSide    = 6
	maxBoardHeight = 1600 // pixels
)

// hole is a place with no tile, which is left empty.
const hole = ""

// boardDrawing shows a board once for each panel of words.
type boardDrawing struct {
	language   *text.Printer
	tiles      [][]string
	rows, cols int
	words      []tracedWord // all that were asked for
	spent      tileSet
	arrangement

	pitch  int // from one tile to the next
	legend legend
}

func layOutBoard(language *text.Printer, b chat.Board) (drawing, bool) {
	if b.TextOnly || len(b.Tiles) == 0 {
		return nil, false
	}
	d := &boardDrawing{language: language, tiles: b.Tiles, rows: len(b.Tiles), cols: len(b.Tiles[0])}
	ragged := slices.ContainsFunc(b.Tiles, func(row []string) bool { return len(row) != d.cols })
	if ragged || d.cols == 0 || max(d.rows, d.cols) > MaxBoardSide {
		return nil, false
	}
	if b.Claims != nil {
		return layOutClaims(d, *b.Claims), true
	}
	d.spent = spentTiles(b)
	d.words = tracedWords(b.Traces, image.Rect(0, 0, d.cols, d.rows))
	d.arrangement = arrange(d.words, d.rows, d.cols)

	switch side := max(d.rows, d.cols); {
	case len(d.panels) > 1:
		d.pitch = min(clamp(620/(d.across*d.cols), 56, 88), maxBoardHeight/d.rows)
	case side <= maxHuntSide:
		d.pitch = min(120, (cardWidth-2*cardMargin)/min(side, 5))
	default:
		d.pitch = clamp(720/side, 40, 80)
	}
	if len(d.words) > 1 {
		d.legend = layOutLegend(d.panels, max(d.cols*d.pitch, minLegendWidth))
	}
	return d, true
}

func (d *boardDrawing) panelSize() image.Point {
	return image.Pt(max(d.cols*d.pitch, d.legend.width), d.rows*d.pitch+d.legend.height)
}

func (d *boardDrawing) size() (width, height int) {
	step := d.panelSize().Add(image.Pt(panelGap, panelGap))
	width = d.across*step.X - panelGap + 2*cardMargin
	height = divideUp(len(d.panels), d.across)*step.Y - panelGap + 2*cardMargin
	if d.leftOut > 0 {
		height += footnoteHeight
	}
	return width, height
}

func (d *boardDrawing) draw(c *canvas) {
	size := d.panelSize()
	for i, words := range d.panels {
		row := i / d.across
		empty := max(0, (row+1)*d.across-len(d.panels)) // places in a short last row, which is centred
		corner := image.Pt(cardMargin+(2*(i%d.across)+empty)*(size.X+panelGap)/2, cardMargin+row*(size.Y+panelGap))
		p := panel{
			canvas: c, tiles: d.tiles, spent: &d.spent, words: words, pitch: d.pitch,
			raised: len(d.words) == 0 || len(d.words) == 1 && max(d.rows, d.cols) <= maxHuntSide,
			corner: corner.Add(image.Pt((size.X-d.cols*d.pitch)/2, 0)),
		}
		p.draw(d.style)
		if len(d.words) > 1 {
			d.legend.draw(c, words, corner.Add(image.Pt(0, d.rows*d.pitch)), d.style != numberedSteps)
		}
	}
	if d.leftOut > 0 {
		c.footnote(d.language.String("caption.words_left_out", text.Count(d.leftOut)))
	}
}

func (d *boardDrawing) describeSize() string {
	return d.language.String("alt.board",
		text.Plain("rows", d.language.String("alt.row_count", text.Count(d.rows))),
		text.Plain("columns", d.language.String("alt.column_count", text.Count(d.cols))))
}

func (d *boardDrawing) describe() string {
	size := d.describeSize()
	if len(d.words) == 0 {
		return size + " " + d.describeRows(900) + d.describeSpent()
	}
	paths := make([]string, len(d.words))
	for i, word := range d.words {
		paths[i] = word.describe(d.language)
	}
	return size + " " + listWithin(d.language, paths, 550) + ". " + d.describeRows(350) + d.describeSpent()
}

func (d *boardDrawing) describeRows(limit int) string {
	// A screen reader would pass over these tiles.
	tileNames := map[string]string{hole: ".", "?": d.language.String("alt.blank_tile")}
	rows := make([]string, d.rows)
	for i, row := range d.tiles {
		names := make([]string, len(row))
		for col, tile := range row {
			names[col] = cmp.Or(tileNames[tile], tile)
		}
		rows[i] = strings.Join(names, " ")
	}
	return d.language.String("alt.rows", text.Plain("rows", listWithin(d.language, rows, limit)))
}
