package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules/boards"
	"github.com/wordbot/wordbot/solver/grid"
)

// boardBlock shows tiles, with the traces that have a path drawn on them.
func boardBlock(tiles [][]string, traces ...grid.Trace) chat.Board {
	board := chat.Board{Tiles: make([][]string, len(tiles))}
	for r, line := range tiles {
		for _, tile := range line {
			board.Tiles[r] = append(board.Tiles[r], strings.ToUpper(tile))
		}
	}
	for _, trace := range traces {
		if len(trace.Path) > 0 {
			board.Traces = append(board.Traces, chat.Trace{Word: strings.ToUpper(trace.Word), Path: cells(trace.Path)})
		}
	}
	return board
}

func cells(path []grid.Cell) []chat.Cell {
	shown := make([]chat.Cell, len(path))
	for i, cell := range path {
		shown[i] = chat.Cell(cell)
	}
	return shown
}

func (v *View) boardTask(p puzzle.Hunt) chat.Text {
	return v.Text("board.task", number("letters", p.MinLetters))
}

// tracedBoard shows a hunt's board with a word drawn on it.
func tracedBoard(p puzzle.Hunt, traced string) chat.Board {
	return boardBlock(p.Tiles, grid.Trace{Word: traced, Found: true, Path: p.Path(traced)})
}

// showableWords leaves out the words of an answer that may not be shown.
func (s scene) showableWords(list []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(w string) bool { return !s.showable(w) })
}

// markedBoard shows a hunt's board as a player's moves have left it.
func markedBoard(p puzzle.Hunt, marks boards.Marks) chat.Board {
	board := boardBlock(p.Tiles, marks.Last)
	if len(marks.Spent) > 0 {
		board.Spent = cells(marks.Spent)
	}
	return board
}

// boardToRead is [markedBoard] with no picture.
func boardToRead(p puzzle.Hunt, marks boards.Marks) chat.Board {
	board := markedBoard(p, marks)
	board.TextOnly = true
	return board
}
