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
