// Package picture draws the blocks of a reply as PNG files. It is safe for
// concurrent use, and loads nothing until the first picture is drawn.
//
// Every picture is an opaque card, so it looks the same in dark and light
// themes, and nothing in it is told by colour alone.
package picture

import (
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// Picture is a drawing and its description.
type Picture struct {
	PNG []byte
	Alt string // at most 1,000 characters
}

// drawing is a block that has been laid out.
type drawing interface {
	size() (width, height int)
	draw(c *canvas)
	describe() string
}

// Draw returns a block's picture. It reports false if the block has none, is
// too large to draw, or has letters that the font lacks.
func Draw(language *text.Printer, b chat.Block) (Picture, bool) {
	d, ok := layOut(language, b)
	if !ok {
		return Picture{}, false
	}
	c := canvases.get(d.size())
	defer canvases.put(c)
	d.draw(c)
	if c.lacksLetters {
		return Picture{}, false
	}
	return Picture{PNG: c.encode(), Alt: shorten(d.describe(), maxAlt)}, true
}

func layOut(language *text.Printer, b chat.Block) (drawing, bool) {
	switch b := b.(type) {
	case chat.Board:
		return layOutBoard(language, b)
	case chat.Ladder:
		return layOutLadder(language, b)
	case chat.RouteMap:
		return layOutRouteMap(language, b)
	case chat.Chart:
		if b.Podium {
			return layOutPodium(language, b)
		}
		return layOutChart(language, b)
	}
	return nil, false
}

const maxAlt = 1000

// shorten cuts text to at most limit characters, and shows that it did.
func shorten(text string, limit int) string {
	return units.CutBy(text, limit, func(rune) int { return 1 })
}

// listWithin joins as many whole items as fit in about limit characters, and
// counts the rest.
func listWithin(language *text.Printer, items []string, limit int) string {
	for i, item := range items {
		limit -= utf8.RuneCountInString(item) + len("; ")
		if limit < 0 && i > 0 {
			return language.String("alt.cut_list", text.Plain("items", strings.Join(items[:i], "; ")), text.Count(len(items)-i))
		}
	}
	return strings.Join(items, "; ")
}
