package trial

import (
	"slices"

	"github.com/wordbot/wordbot/solver/grid"
)

// liveTheme returns the board that a position or a post shows.
func liveTheme(shown answer) livePuzzle {
	rows, _ := shown.tiles()
	return livePuzzle{tiles: rows}
}

// weeklyOf has a player who makes no move open a group's weekly theme.
func weeklyOf(r *run, p platform, group int) livePuzzle {
	return liveTheme(askUntilAnswered(r, p, actor{group, otherChannel, firstLayer - 1}, "/daily theme", weeklyTheme))
}

// isPieceOf reports whether enough of a 4x4 board's 16 letters lie as they do on a themed board, turned or mirrored,
// for the guard to hold it back. That is 5, and one more for every 4 whose letter the themed board has, but at least 6.
func isPieceOf(letters string, theme [][]string) bool {
	const side = 4
	alike := 0
	for _, letter := range letters {
		if slices.Contains(slices.Concat(theme...), string(letter)) {
			alike++
		}
	}
	for symmetry := range 8 {
		byShift := map[grid.Cell]int{}
		for i, letter := range letters {
			row, col := i/side*(1-symmetry&1*2), i%side*(1-symmetry&2)
			if symmetry&4 != 0 {
				row, col = col, row
			}
			for r, tiles := range theme {
				for c, tile := range tiles {
					if shift := (grid.Cell{Row: r - row, Col: c - col}); tile == string(letter) {
						byShift[shift]++
						if byShift[shift] >= max(5+alike/4, 6) {
							return true
						}
					}
				}
			}
		}
	}
	return false
}
