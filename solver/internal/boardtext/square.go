package boardtext

import (
	"math"
	"slices"
)

// The sides of the squares that a run of letters is taken for. A longer run is
// one too if it cannot be a row.
const minRunSide, maxRunSide = 3, 6

// squareSide returns the side of a square of some tiles, or 0 if they make none.
func squareSide(tiles int) int {
	if side := int(math.Sqrt(float64(tiles))); side*side == tiles {
		return side
	}
	return 0
}

func (rr *reader) isSquareRun(tiles int) bool {
	side := squareSide(tiles)
	return side >= minRunSide && (side <= maxRunSide || tiles > rr.MaxSide)
}

func squareOf(tiles []string) [][]string {
	return slices.Collect(slices.Chunk(tiles, squareSide(len(tiles))))
}

func squareOrColumn(tiles []string) reading {
	column := reading{rows: slices.Collect(slices.Chunk(tiles, 1))}
	return reading{rows: squareOf(tiles)}.or(column, &lettersAsSquare)
}

// cutSquare reads a square that is typed as one list: with commas, or with spaces
// if some of its tiles are dice.
func (rr *reader) cutSquare(text string) (_ reading, rest string) {
	cells, end := rr.cutCells(text, 0, len(text), ',')
	minSide := 2
	if len(cells) < minSide*minSide {
		cells, end = rr.cutCells(text, 0, len(text), noDelimiter)
		minSide = minRunSide
	}
	// Words of two letters may follow.
	for last := len(cells) - 1; last >= 0 && !cells[last].isTile; last-- {
		if cells[last].isDie() && squareSide(len(cells)) > 0 && (minSide == 2 && len(cells) > 4 || isCapitalised(cells[last].text)) {
			break
		}
		cells, end = cells[:last], cells[last].start
	}
	dice := count(cells, cell.isDie)
	if squareSide(len(cells)) < minSide || 2*(dice-count(cells, cell.isCapitalDie)) > len(cells) || dice == len(cells) || minSide != 2 && dice == 0 {
		return reading{}, text
	}
	if hasMoreCells(rr.tokenize(text[end:])) {
		return reading{}, text
	}
	return squareOrColumn(rr.tilesOf(cells)), text[end:]
}

// hasMoreCells reports whether what follows a list makes it only a first row.
func hasMoreCells(rest []token) bool {
	if len(rest) == 0 {
		return false
	}
	for i, t := range rest[1:] {
		if t.isTile && rest[i].isTile && rest[i].before&lineEnd != 0 {
			return true
		}
	}
	return rest[0].isTile || rest[0].before&bar != 0 || rest[0].isDie() && rest[0].after&separators != 0
}
