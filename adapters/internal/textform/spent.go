package textform

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
)

// withSpentMarked returns the tiles with the spent ones in lower case. If case
// cannot tell them from the rest, they are in brackets.
func withSpentMarked(tiles [][]string, spent []chat.Cell) [][]string {
	isSpent := make(map[chat.Cell]bool, len(spent))
	for _, cell := range spent {
		isSpent[cell] = hasCell(tiles, cell) && tiles[cell.Row][cell.Col] != ""
	}
	anySpent, caseTells := false, true
	for r, row := range tiles {
		for c, tile := range row {
			if isSpent[chat.Cell{Row: r, Col: c}] {
				anySpent, caseTells = true, caseTells && hasLowerCase(tile)
			}
			caseTells = caseTells && !strings.ContainsFunc(tile, unicode.IsLower)
		}
	}
	marked := withHolesMarked(tiles)
	if !anySpent {
		return marked
	}
	for r, row := range marked {
		for c, tile := range row {
			switch spent := isSpent[chat.Cell{Row: r, Col: c}]; {
			case spent && caseTells:
				row[c] = strings.ToLower(tile)
			case spent:
				row[c] = "(" + tile + ")"
			case !caseTells:
				row[c] = " " + tile + " "
			}
		}
	}
	return marked
}

// hasLowerCase is false for İ, whose lower case would be read as I's.
func hasLowerCase(tile string) bool {
	lower := strings.ToLower(tile)
	return lower != tile && strings.ToUpper(lower) == tile
}

func hasCell(tiles [][]string, c chat.Cell) bool {
	return c.Row >= 0 && c.Row < len(tiles) && c.Col >= 0 && c.Col < len(tiles[c.Row])
}

func isOnBoard(t chat.Trace, tiles [][]string) bool {
	return len(t.Path) > 0 && !slices.ContainsFunc(t.Path, func(c chat.Cell) bool { return !hasCell(tiles, c) })
}
