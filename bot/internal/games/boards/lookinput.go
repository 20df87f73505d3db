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
func Input(s view.Scene, p puzzle.Hunt, marks Marks, left, found []string) *chat.TileInput {
	input := Tiles(p.Tiles)
	input.Spent, input.Total = view.Cells(marks.Spent), len(p.Everyday)
	for _, w := range found {
		if p.IsEveryday(w) {
			input.Found = append(input.Found, strings.ToUpper(w))
		} else {
			input.Bonus = append(input.Bonus, strings.ToUpper(w))
		}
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
