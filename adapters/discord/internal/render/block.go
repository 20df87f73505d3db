package render

import (
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// markdown returns a block's text in at most room units. A board or a chart
// whose picture is shown needs none.
func markdown(l *text.Printer, block chat.Block, pictured bool, room int) string {
	w := newWriter(room)
	switch b := block.(type) {
	case chat.Heading:
		w.styledLines("### ", chat.Text{chat.Plain(strings.ReplaceAll(string(b), "\n", " "))})
	case chat.Text:
		w.spans(b)
	case chat.Note:
		w.styledLines("-# ", b)
	case chat.Table:
		w.spans(textform.Table(b, "\u2002")) // an en space, which unlike two spaces is never merged
	case chat.Ladder:
		w.ladder(b)
	case chat.RouteMap:
		w.text(b.Caption)
	case chat.Board:
		if !pictured {
			w.codeBlock(textform.Board(l, b))
		}
	case chat.Chart:
		if !pictured {
			w.codeBlock(textform.Chart(b))
		}
	}
	if text := w.String(); text != strings.TrimSpace(w.linePrefix) {
		return text
	}
	return ""
}

func (w *writer) styledLines(prefix string, spans []chat.Span) {
	w.linePrefix = prefix
	w.markup(prefix)
	w.midLine = false
	w.spans(spans)
}

func (w *writer) ladder(l chat.Ladder) {
	const arrow = " → "
	for i, rung := range l.Rungs {
		if i > 0 {
			w.text(arrow)
		}
		w.link(rung.URL, func() {
			w.text(rung.Head)
			w.strong(rung.Changed)
			w.text(rung.Tail)
		})
		if rung.Rare {
			w.text(textform.RareMark)
		}
		if rung.Mark != "" {
			w.text(" (" + rung.Mark + ")")
		}
	}
	if l.Goal != "" {
		w.text(arrow + ellipsis + arrow + l.Goal)
	}
}

// separator returns what goes between two blocks. Prose is set off by an empty
// line, while a title or a figure stays close to the words about it.
func separator(above, below chat.Block) string {
	if _, prose := below.(chat.Text); prose && !isTitle(above) {
		switch above.(type) {
		case chat.Text, chat.Note, chat.Table:
			return "\n\n"
		}
	}
	return "\n"
}

func isTitle(block chat.Block) bool {
	text, _ := block.(chat.Text)
	if len(text) != 1 {
		return false
	}
	_, strong := text[0].(chat.Strong)
	return strong
}
