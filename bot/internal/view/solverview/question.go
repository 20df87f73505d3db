package solverview

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
)

// AskWhichReading shows the two ways to read a board's text, each with a button that asks for it.
func AskWhichReading(v *view.View, question *grid.QuestionError) chat.Reply {
	const maxWords, maxTiles = 5, 15 * 15
	blocks, buttons := []chat.Block{v.Text("input.two_readings")}, chat.Buttons{}
	for i, q := range question.Readings {
		number, size := text.Number("number", i+1), []text.Slot{text.Number("rows", q.Board.Rows()), text.Number("cols", q.Board.Cols())}
		id, words := "listing.reading_lists", q.Words
		if len(words) > maxWords {
			words = append(words[:maxWords:maxWords], "…")
		}
		if len(words) > 0 {
			id = "listing.reading_traces"
		}
		blocks = append(blocks, v.Text(id, append(size, number, view.WordList("words", words))...))
		if board := view.BoardBlock(q.Board.Tiles()); q.Board.Rows()*q.Board.Cols() <= maxTiles {
			board.TextOnly = true
			blocks = append(blocks, board)
		} else {
			blocks = append(blocks, v.Note("listing.reading_starts", text.Plain("row", strings.ToUpper(strings.Join(q.Board.Tiles()[0], "")))))
		}
		buttons = append(buttons, v.Button("button.reading", gridLine(q), append(size, number)...))
	}
	return v.Private(append(blocks, buttons)...)
}
