package boardtext

import (
	"math"
	"slices"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
)

// The sides of the squares that a run of letters is taken for. A longer run is
// one too if it cannot be a row.
const minRunSide, maxRunSide = 3, 6

// shapes judges a board's shape. A strip may also be folded, so there can be several.
func (rr *reader) shapes(b board) (shaped []board) {
	if b.fault == nil {
		b.rows, b.fault = withMarksRead(withoutMargins(b.rows, b.above))
		b.cost += faulty.when(b.fault != nil)
	}
	if !slices.ContainsFunc(b.rows, func(row []string) bool { return slices.ContainsFunc(row, alphabet.IsLetters) }) && (b.above != "" || b.rowGap != '/' || b.rows == nil) {
		return nil
	}
	add := func(rows [][]string, c cost) {
		s, height, width := b, len(rows), len(rows[0])
		s.rows, s.isStrip = rows, (height == 1 || width == 1) && !b.isStated
		s.cost += c + strip.when(s.isStrip)
		if !s.isStrip && rr.size == (size{}) {
			s.cost += notSquare.when(height != width) + narrow.when(!b.isStated && b.fault == nil && max(height, width) > 3*min(height, width)) + splitByHoles.when(isSplit(rows))
		}
		s.isStrip = s.isStrip && height*width > 1
		if s.fault == nil && !rr.size.fits(height, width) {
			s.cost, s.fault = s.cost+faulty, sizeDiffers.Mistake(rr.size.typed, command.Number("rows", height), command.Number("cols", width))
		}
		shaped = append(shaped, s)
	}
	if b.isStated || b.fault != nil || len(b.rows) > 1 && len(b.rows[0]) > 1 {
		add(b.rows, 0)
		return shaped
	}
	tiles, isRun := slices.Concat(b.rows...), len(b.rows) == 1
	fold := func(width int, c cost) { add(slices.Collect(slices.Chunk(tiles, width)), c) }
	switch side := squareSide(len(tiles)); {
	case len(tiles) == rr.size.height*rr.size.width:
		fold(rr.size.width, 0)
	case side*side == len(tiles) && (side >= minRunSide && (!isRun || rr.isSquareRun(len(tiles))) || side == 2 && !isRun && b.rowGap == ','):
		fold(side, 0)
	case side*(side+1) == len(tiles) && side >= minRunSide:
		fold(side+1, refolded)
		fallthrough
	default:
		add(b.rows, 0)
	}
	return shaped
}

// squareSide returns the side of the largest square that some tiles fill.
func squareSide(tiles int) int { return int(math.Sqrt(float64(tiles))) }

func (rr *reader) isSquareRun(tiles int) bool {
	side := squareSide(tiles)
	return side*side == tiles && side >= minRunSide && (side <= maxRunSide || tiles > rr.MaxSide)
}

// nearSquareError refuses a strip that is one letter off a square, unless a word lies on it.
func (rr *reader) nearSquareError(r reading) error {
	if !r.isStrip || slices.ContainsFunc(sample(r.words), rr.finder(r.rows, r.option)) {
		return nil
	}
	tiles := len(r.rows) * len(r.rows[0])
	side, message := squareSide(tiles+1), letterMissing
	if side*side != tiles+1 {
		message = letterExtra
	}
	if off := tiles - side*side; off*off != 1 || side < minRunSide || side > maxRunSide || side == minRunSide && len(r.words) > 0 {
		return nil
	}
	return message.Mistake("", command.Number("count", tiles), command.Number("side", side))
}

// isSplit reports whether a board has a whole column of holes.
func isSplit(rows [][]string) bool {
	for col := range rows[0] {
		if all(rows, func(row []string) bool { return col < len(row) && row[col] == Hole }) {
			return true
		}
	}
	return false
}
