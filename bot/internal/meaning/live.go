package meaning

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/grid"
)

// couldAnswer is true of every word of a puzzle's answer, and of many others. It goes only by what
// every player is shown, so a meaning that is left out says nothing of what the answer holds.
func couldAnswer(puzzle rules.Subject, word string) bool {
	if len(puzzle.Ends) == 0 {
		return len([]rune(twoTiles.Replace(word))) >= puzzle.MinLetters && couldTrace(puzzle.Tiles, word)
	}
	par := len(puzzle.Solutions[0])
	return !slices.Contains(puzzle.Ends, word) && leastSteps(puzzle.Ends[0], word, puzzle.Flex)+leastSteps(word, puzzle.Ends[1], puzzle.Flex) <= par
}

// leastSteps is how many steps lie between two words if any letters make a rung.
func leastSteps(from, to string, flex bool) (steps int) {
	const never = 1 << 16
	a, b := []rune(from), []rune(to)
	switch {
	case flex:
		return max(lacking(a, b), lacking(b, a))
	case len(a) != len(b):
		return never
	}
	for i := range a {
		if a[i] != b[i] {
			steps++
		}
	}
	return steps
}

// twoTiles spells out the letters that a German board may have on two tiles.
var twoTiles = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")

// couldTrace reports whether a board has a word's letters, with the first two side by side.
func couldTrace(tiles [][]string, word string) bool {
	all := strings.Join(slices.Concat(tiles...), "")
	word = twoTiles.Replace(word)
	if blanks := strings.Count(all, grid.Blank); blanks > 0 {
		return lacking([]rune(word), []rune(twoTiles.Replace(all))) <= blanks
	}
	for r, row := range tiles {
		for c, tile := range row {
			rest, starts := strings.CutPrefix(word, twoTiles.Replace(tile))
			for _, near := range tiles[max(r-1, 0):min(r+2, len(tiles))] {
				if starts && slices.ContainsFunc(near[max(c-1, 0):min(c+2, len(near))], func(next string) bool { return strings.HasPrefix(rest, twoTiles.Replace(next)) }) {
					return lacking([]rune(word), []rune(twoTiles.Replace(all))) == 0
				}
			}
		}
	}
	return false
}

// lacking counts the letters that a stock cannot supply.
func lacking(letters, stock []rune) (count int) {
	stock = slices.Clone(stock)
	for _, letter := range letters {
		if at := slices.Index(stock, letter); at >= 0 {
			stock = slices.Delete(stock, at, at+1)
		} else {
			count++
		}
	}
	return count
}
