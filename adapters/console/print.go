package console

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// Print writes a reply for the command line: without its buttons, and in colour
// if w is a terminal and NO_COLOR is not set.
func Print(w io.Writer, r chat.Reply) error {
	_, err := io.WriteString(w, renderer{style: styleOf(w), now: time.Now(), language: text.In(r.Language)}.blocks(r.Blocks))
	return err
}

// PNG returns a reply's first picture, or else its first ladder or board drawn.
func PNG(r chat.Reply) ([]byte, error) {
	var asked, others []chat.Block
	for _, block := range r.Blocks {
		switch b := block.(type) {
		case chat.RouteMap, chat.Chart:
			asked = append(asked, b)
		case chat.Ladder:
			asked = append(asked, b)
			b.Pictured = true
			others = append(others, b)
		case chat.Board:
			asked = append(asked, b)
			b.TextOnly = false
			others = append(others, b)
		}
	}
	if len(asked) == 0 {
		return nil, errors.New("the answer has no ladder or board to draw")
	}
	for _, block := range append(asked, others...) {
		if p, ok := picture.Draw(text.In(r.Language), block); ok {
			return p.PNG, nil
		}
	}
	if b, isBoard := asked[0].(chat.Board); isBoard && len(b.Tiles) > 0 && max(len(b.Tiles), len(b.Tiles[0])) > picture.MaxBoardSide {
		return nil, fmt.Errorf("the board cannot be drawn: a picture has room for %d rows of %[1]d tiles", picture.MaxBoardSide)
	}
	return nil, errors.New("the answer cannot be drawn: the font lacks some of its letters")
}
