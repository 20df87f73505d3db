package picture

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

const maxTraces = 100

// tracedWord is a word whose path is known to lie on the board.
type tracedWord struct {
	text   string
	path   []image.Point // column and row
	number int           // its place in the legend, from 1
}

// tracedWords keeps the traces that go from neighbour to neighbour on the board.
func tracedWords(traces []chat.Trace, board image.Rectangle) []tracedWord {
	var words []tracedWord
	neighbours := image.Rect(-1, -1, 2, 2)
	for _, trace := range traces[:min(len(traces), maxTraces)] {
		var path []image.Point
		for i, cell := range trace.Path[:min(len(trace.Path), maxLetters)] {
			tile := image.Pt(cell.Col, cell.Row)
			if !tile.In(board) || slices.Contains(path, tile) || i > 0 && !tile.Sub(path[i-1]).In(neighbours) {
				break
			}
			path = append(path, tile)
		}
		if len(path) > 0 && len(path) == len(trace.Path) {
			words = append(words, tracedWord{text: trace.Word, path: path})
		}
	}
	return words
}

func (w tracedWord) ink() ink { return accent(w.number - 1) }

// step returns the move from the ith tile to the next.
func (w tracedWord) step(i int) image.Point { return w.path[i+1].Sub(w.path[i]) }

func (w tracedWord) straight() bool {
	for i := range len(w.path) - 1 {
		if w.step(i) != w.step(0) {
			return false
		}
	}
	return true
}

func (w tracedWord) describe() string {
	text := fmt.Sprintf("%s starts at row %d, column %d", shorten(w.text, maxLetters), w.path[0].Y+1, w.path[0].X+1)
	directions := [3][3]string{
		{"up-left", "up", "up-right"},
		{"left", "", "right"},
		{"down-left", "down", "down-right"},
	}
	var moves []string
	for i := range len(w.path) - 1 {
		moves = append(moves, directions[w.step(i).Y+1][w.step(i).X+1])
	}
	switch {
	case len(moves) == 0:
		return text
	case len(moves) > 1 && w.straight():
		return text + " and goes straight " + moves[0]
	}
	return text + " and goes " + strings.Join(moves, ", ")
}

// The most tiles that a picture with several panels may span and still be read
// on a phone.
const (
	tilesAcross = 12
	tilesDown   = 20
)

func panelsAcross(panels, cols int) int {
	if panels == 4 {
		panels = 2 // a square, rather than three and one
	}
	return clamp(tilesAcross/cols, 1, min(panels, 3))
}

// sortIntoPanels shares words among copies of the board, since paths over the
// same tiles cannot be told apart. A large board has room for one copy alone,
// where they may overlap a little, as in a word search. It numbers the words
// and counts those that found no room. There is always a panel.
func sortIntoPanels(words []tracedWord, rows, cols int) (panels [][]tracedWord, leftOut int) {
	maxPanels, wordsPerTile := clamp(tilesAcross/cols, 1, 3)*clamp(tilesDown/rows, 1, 3), 1
	wordSearch := min(rows, cols) > 5 && !slices.ContainsFunc(words, func(w tracedWord) bool { return !w.straight() })
	if wordSearch || maxPanels == 1 || cols > tilesAcross || rows > tilesDown {
		maxPanels, wordsPerTile = 1, 4
	}
	panels = make([][]tracedWord, maxPanels)
	load := make([][maxBoardSide][maxBoardSide]uint8, maxPanels)
	for _, word := range words {
		free := 0
		for free < maxPanels && slices.ContainsFunc(word.path, func(tile image.Point) bool {
			return int(load[free][tile.Y][tile.X]) == wordsPerTile
		}) {
			free++
		}
		if free == maxPanels {
			leftOut++
			continue
		}
		panels[free] = append(panels[free], word)
		for _, tile := range word.path {
			load[free][tile.Y][tile.X]++
		}
	}
	used, number := 1, 0
	for i, panel := range panels {
		for j := range panel {
			number++
			panel[j].number, used = number, i+1
		}
	}
	return panels[:used], leftOut
}
