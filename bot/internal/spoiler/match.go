package spoiler

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/rules"
)

// nearTiles is how many tiles two boards may differ in and still count as one.
const nearTiles = 2

// touches reports whether the answer to s would give away the answer to live:
// they share an end, or the board is nearly the same, turned or mirrored.
func touches(s, live rules.Subject) bool {
	if slices.ContainsFunc(s.Ends, func(word string) bool { return slices.Contains(live.Ends, word) }) {
		return true
	}
	if len(s.Tiles) == 0 || len(live.Tiles) == 0 {
		return false
	}
	// Transposing and flipping by turns passes through all eight symmetries.
	tiles := live.Tiles
	for range 4 {
		if tiles = transposed(tiles); near(s.Tiles, tiles) {
			return true
		}
		if slices.Reverse(tiles); near(s.Tiles, tiles) {
			return true
		}
	}
	return false
}

func transposed(tiles [][]string) [][]string {
	turned := make([][]string, len(tiles[0]))
	for _, row := range tiles {
		for c, tile := range row {
			turned[c] = append(turned[c], tile)
		}
	}
	return turned
}

func near(a, b [][]string) bool {
	if len(a) != len(b) || len(a[0]) != len(b[0]) {
		return false
	}
	differing := 0
	for r, row := range a {
		for c, tile := range row {
			// Somebody who copies a board often types Q for its QU.
			if other := b[r][c]; tile != other && (tile != "q" || other != "qu") {
				differing++
			}
		}
	}
	return differing <= nearTiles
}
