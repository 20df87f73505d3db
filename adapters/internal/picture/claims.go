package picture

import (
	"fmt"
	"image"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// claimInks has a colour for each word that a board can hold.
var claimInks = [...]ink{amber, sky, rose, mint, lilac, lime, orange, aqua, orchid, mist}

// claimsDrawing shows a board whose words share no tile, between its title and its legend.
// Its size depends on the title and the tiles, so it stays the same during a game.
type claimsDrawing struct {
	board           *boardDrawing
	claims          chat.Claims
	found, revealed []tracedWord
	hinted          []image.Point

	width  int // inside the margins
	title  title
	legend claimsLegend
}

func layOutClaims(board *boardDrawing, claims chat.Claims) *claimsDrawing {
	const usualWidth, usualHeight = 576, 720
	board.pitch = clamp(min(usualWidth/board.cols, usualHeight/board.rows), 40, 96)
	d := &claimsDrawing{board: board, claims: claims, width: max(usualWidth, board.cols*board.pitch)}
	bounds := image.Rect(0, 0, board.cols, board.rows)
	for i := range claims.Words {
		// Each is checked alone, so that a bad path changes no other word's number.
		for _, word := range tracedWords(claims.Words[i:i+1], bounds) {
			word.number, word.ink = i+1, claimInks[i%len(claimInks)]
			if i < len(claims.Words)-claims.Revealed {
				d.found = append(d.found, word)
			} else {
				d.revealed = append(d.revealed, word)
			}
		}
	}
	for _, cell := range claims.Hinted {
		if tile := image.Pt(cell.Col, cell.Row); tile.In(bounds) {
			d.hinted = append(d.hinted, tile)
		}
	}
	d.title = layOutTitle(claims.Title, d.width)
	d.legend = layOutClaimsLegend(d.found, d.revealed, board.rows*board.cols, d.width)
	return d
}

func (d *claimsDrawing) size() (width, height int) {
	return d.width + 2*cardMargin, d.title.height() + d.board.rows*d.board.pitch + d.legend.height + 2*cardMargin
}

func (d *claimsDrawing) draw(c *canvas) {
	b, top := d.board, cardMargin+d.title.height()
	if d.claims.OnPaper {
		c.usePaper()
	}
	d.title.draw(c)
	p := panel{
		canvas: c, tiles: b.tiles, spent: &b.spent, pitch: b.pitch, raised: true, outlined: d.claims.OnPaper,
		corner: image.Pt((c.width-b.cols*b.pitch)/2, top),
	}
	p.drawClaims(d.found, d.revealed, d.hinted, d.claims.InOrder)
	d.legend.draw(c, image.Pt(cardMargin, top+b.rows*b.pitch))
	if len(d.legend.entries) == 0 {
		c.writeCentred(fitLabel(d.claims.Caption, claimsType, d.width), image.Pt(c.width/2, top+b.rows*b.pitch+d.legend.height/2), cream)
	}
}

// describe gives each path as its places, since ten words' directions would not fit.
func (d *claimsDrawing) describe() string {
	b := d.board
	var sentences []string
	if d.claims.Title != "" {
		sentences = append(sentences, b.language.String("alt_claims.title", text.Plain("title", shorten(d.claims.Title, maxTitle))))
	}
	sentences = append(sentences, b.describeSize(), b.describeRows(350))
	if len(d.hinted) > 0 {
		id := "alt_claims.hinted"
		if d.claims.InOrder {
			id = "alt_claims.hinted_in_order"
		}
		tiles := make([]string, len(d.hinted))
		for i, tile := range d.hinted {
			tiles[i] = b.tiles[tile.Y][tile.X] + " " + describePlace(tile)
		}
		sentences = append(sentences, b.language.String(id, text.Plain("tiles", strings.Join(tiles, ", "))))
	}
	if len(d.found) > 0 {
		sentences = append(sentences, b.language.String("alt_claims.found", describeClaims(d.found)))
	}
	if len(d.revealed) > 0 {
		sentences = append(sentences, b.language.String("alt_claims.revealed", describeClaims(d.revealed)))
	}
	return strings.Join(sentences, " ")
}

func describeClaims(words []tracedWord) text.Slot {
	items := make([]string, len(words))
	for i, word := range words {
		items[i] = fmt.Sprintf("%d. %s", word.number, word.text)
		for _, tile := range word.path {
			items[i] += " " + describePlace(tile)
		}
	}
	return text.Plain("words", strings.Join(items, "; "))
}

// describePlace has no comma, which most languages would read as a decimal point.
func describePlace(tile image.Point) string { return fmt.Sprintf("%d-%d", tile.Y+1, tile.X+1) }
