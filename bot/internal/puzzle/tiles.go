package puzzle

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/grid"
)

const (
	// longWord is the length that some everyday word on a board must reach.
	longWord = 7
	// longestPlanted still leaves a 4x4 board room for other words.
	longestPlanted = 10
	// sampleWords of a length are enough to give the letters' frequencies.
	sampleWords = 60
)

// tileBag holds what boards are made of, all drawn from the dictionary.
type tileBag struct {
	long     [][]string // words to plant, as tiles
	weighted []string   // each tile as often as the sampled words use it
	alphabet []string   // each tile once
}

func newTileBag(filter wordFilter, random *rand.Rand) tileBag {
	var bag tileBag
	// Most boards start from the first length; the others serve a small dictionary.
	lengths := []int{longWord, longWord + 1, longWord + 2, longestPlanted}
	if random.IntN(3) == 0 {
		slices.Reverse(lengths[:2])
	}
	for _, letters := range lengths {
		if len(bag.long) < sampleWords {
			bag.long = append(bag.long, sampleTiles(filter, random, letters)...)
		}
	}
	bag.weighted = slices.Concat(slices.Concat(bag.long, sampleTiles(filter, random, 4), sampleTiles(filter, random, 5))...)
	bag.alphabet = slices.Compact(slices.Sorted(slices.Values(bag.weighted)))
	return bag
}

// sampleTiles spells some everyday headwords. Inflections would fill the bag with S.
func sampleTiles(filter wordFilter, random *rand.Rand, letters int) [][]string {
	var sample [][]string
	for word := range shuffled(random, slices.Collect(filter.lex.EverydayWords(letters))) {
		if !filter.isHeadword(word) || filter.withoutQ && strings.Contains(word, "q") {
			continue
		}
		if tiles, ok := spell(word); ok {
			sample = append(sample, tiles)
			if len(sample) == sampleWords {
				break
			}
		}
	}
	return sample
}

// spell splits a word into tiles. A Q tile reads QU, so a word with a lone Q has none.
func spell(word string) (tiles []string, ok bool) {
	for letter := range strings.SplitSeq(strings.ReplaceAll(word, "qu", "Q"), "") {
		switch letter {
		case "q":
			return nil, false
		case "Q":
			letter = "qu"
		}
		tiles = append(tiles, letter)
	}
	return tiles, true
}

// draw returns a tile, as often as words use it. To thin a board out, it makes
// rare letters as likely as common ones.
func (b tileBag) draw(random *rand.Rand, thin bool) string {
	if thin {
		return b.alphabet[random.IntN(len(b.alphabet))]
	}
	return b.weighted[random.IntN(len(b.weighted))]
}

// plant returns a board with word along a random path and random tiles elsewhere,
// and the cells that are not on that path.
func (b tileBag) plant(random *rand.Rand, shape boardShape, word []string) (tiles [][]string, free []grid.Cell) {
	cells := shape.cells()
	path := wander(random, shape, []grid.Cell{cells[random.IntN(len(cells))]}, len(word))
	for range shape {
		tiles = append(tiles, slices.Repeat([]string{grid.Hole}, len(shape)))
	}
	for _, cell := range cells {
		if i := slices.Index(path, cell); i >= 0 {
			tiles[cell.Row][cell.Col] = word[i]
		} else {
			tiles[cell.Row][cell.Col] = b.draw(random, false)
			free = append(free, cell)
		}
	}
	return tiles, free
}

// wander extends a path at random to a length, or returns nil at a dead end.
func wander(random *rand.Rand, shape boardShape, path []grid.Cell, length int) []grid.Cell {
	if len(path) == length {
		return path
	}
	last := path[len(path)-1]
	for _, direction := range random.Perm(9) {
		next := grid.Cell{Row: last.Row + direction/3 - 1, Col: last.Col + direction%3 - 1}
		if !shape.has(next) || slices.Contains(path, next) {
			continue
		}
		if whole := wander(random, shape, append(path, next), length); whole != nil {
			return whole
		}
	}
	return nil
}
