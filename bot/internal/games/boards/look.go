package boards

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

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

// Goal is [Task] without the rule, for those who know it.
func Goal(s view.Scene, p puzzle.Hunt) chat.Text {
	if s.Explains() {
		return Task(s, p)
	}
	return s.Text("terse.hunt", text.Count(len(p.Everyday)), text.Number("letters", p.MinLetters))
}

// ShowPuzzle presents a puzzle with its picture.
func ShowPuzzle(s view.Scene, p puzzle.Hunt) []chat.Block {
	goal := Goal(s, p)
	if s.Explains() {
		goal = view.Sentences(goal, s.Text("hunt.holds", text.Count(len(p.Everyday))))
	}
	return []chat.Block{goal, view.BoardBlock(p.Tiles)}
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

// Tiles returns a board on which a path leads to any neighbour, diagonals too.
func Tiles(tiles [][]string) *chat.TileInput {
	input := &chat.TileInput{Steps: []chat.Cell{{Row: -1, Col: -1}, {Row: -1}, {Row: -1, Col: 1}, {Col: -1}, {Col: 1}, {Row: 1, Col: -1}, {Row: 1}, {Row: 1, Col: 1}}}
	for _, line := range tiles {
		keys := make([]chat.Key, len(line))
		for col, tile := range line {
			if tile != grid.Hole {
				keys[col] = view.KeyOf(tile)
			}
		}
		input.Keys = append(input.Keys, keys)
	}
	return input
}

// Input returns a hunt's board with what has been found on it. It gives only the lengths of the words that are left.
func Input(s view.Scene, p puzzle.Hunt, marks Marks, left, found []string, points int) *chat.TileInput {
	input := Tiles(p.Tiles)
	input.Spent, input.Total, input.Pairs = view.Cells(marks.Spent), len(p.Everyday), p.Pairs
	for _, w := range found {
		if p.IsEveryday(w) {
			input.Found = append(input.Found, strings.ToUpper(w))
		} else {
			input.Bonus = append(input.Bonus, strings.ToUpper(w))
		}
	}
	if points > 0 {
		input.Points = s.String("web.points", text.Count(points))
	}
	input.Left = CountByLength(s, left)
	return input
}

// CountByLength counts words by their length, the shortest first.
func CountByLength(s view.Scene, words []string) (lengths []chat.WordsLeft) {
	counts := map[int]int{}
	for _, w := range words {
		counts[utf8.RuneCountInString(w)]++
	}
	for _, letters := range slices.Sorted(maps.Keys(counts)) {
		lengths = append(lengths, chat.WordsLeft{Letters: letters, Count: counts[letters], Label: s.String("web.of_length", text.Count(letters))})
	}
	return lengths
}
