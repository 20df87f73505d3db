package boards

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
)

// Task says what to do on a board.
func Task(s view.Scene, p puzzle.Hunt) chat.Text {
	return s.Text("board.task", text.Number("letters", p.MinLetters))
}

// ShowPuzzle presents a puzzle with its picture.
func ShowPuzzle(s view.Scene, p puzzle.Hunt) []chat.Block {
	return []chat.Block{view.Sentences(Task(s, p), s.Text("hunt.holds", text.Count(len(p.Everyday)))), view.BoardBlock(p.Tiles)}
}

// Traced shows a hunt's board with a word drawn on it.
func Traced(p puzzle.Hunt, traced string) chat.Board {
	return view.BoardBlock(p.Tiles, grid.Trace{Word: traced, Found: true, Path: p.Path(traced)})
}

// ShowableWords leaves out the words of an answer that may not be shown.
func ShowableWords(s view.Scene, list []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(w string) bool { return !s.Showable(w) })
}

// Marked shows a hunt's board as a player's moves have left it.
func Marked(p puzzle.Hunt, marks Marks) chat.Board {
	board := view.BoardBlock(p.Tiles, marks.Last)
	if len(marks.Spent) > 0 {
		board.Spent = view.Cells(marks.Spent)
	}
	return board
}

// MarkedText is [Marked] with no picture.
func MarkedText(p puzzle.Hunt, marks Marks) chat.Board {
	board := Marked(p, marks)
	board.TextOnly = true
	return board
}

// LatestWords is [view.WordList] for the last few of a player's words.
func LatestWords(name string, list []string, limit int) text.Slot {
	if len(list) > limit {
		list = append([]string{"…"}, list[len(list)-limit:]...)
	}
	return view.WordList(name, list)
}
