// Package grid finds words on a board of letters. A word runs through
// neighbouring tiles and uses none twice.
//
// Every search has a work budget, and says that it gave up if that runs out.
// Searches change nothing and may run at the same time.
package grid

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// maxSide is the most rows, and the most columns, that a board may have.
const maxSide = 30

// Cell is a place on a board, counted from 0. In JSON it is [row, column].
type Cell struct{ Row, Col int }

// MarshalJSON implements [json.Marshaler].
func (c Cell) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", c.Row, c.Col), nil }

// UnmarshalJSON implements [json.Unmarshaler].
func (c *Cell) UnmarshalJSON(data []byte) error {
	pair := []int{c.Row, c.Col}
	if err := json.Unmarshal(data, &pair); err != nil || pair == nil {
		return err
	}
	if len(pair) != 2 {
		return fmt.Errorf("a cell is [row, column], not %s", data)
	}
	*c = Cell{pair[0], pair[1]}
	return nil
}

// Moves says where a word may go from a tile.
type Moves int

// The ways to move.
const (
	Sides    Moves = iota // left, right, up or down
	Diagonal              // also to the corners
	Lines                 // straight on, in any of the eight directions
)

// directions returns the offsets from a cell to its neighbours.
func (m Moves) directions() []Cell {
	if m == Sides {
		return []Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	}
	return []Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
}

// Board is an immutable rectangle of tiles. The zero value has none.
type Board struct {
	rows, cols int
	tiles      []string // row by row
}

// NewBoard makes a board of up to 30 by 30 tiles, each of one or more letters,
// which it puts in lower case and NFC. The error is a [*lexicon.InputError].
func NewBoard(tiles [][]string) (Board, error) {
	if len(tiles) == 0 || len(tiles[0]) == 0 {
		return Board{}, &lexicon.InputError{Problem: "A board needs at least one letter."}
	}
	b := Board{rows: len(tiles), cols: len(tiles[0])}
	if b.rows > maxSide || b.cols > maxSide {
		problem := fmt.Sprintf("That board is %d by %d, and the limit is %d rows of %[3]d tiles.", b.rows, b.cols, maxSide)
		return Board{}, &lexicon.InputError{Problem: problem}
	}
	b.tiles = make([]string, 0, b.rows*b.cols)
	for i, row := range tiles {
		if len(row) != b.cols {
			return Board{}, rowLengthError(i, row, b.cols)
		}
		for _, typed := range row {
			tile := alphabet.Alphabet{}.OnTiles(alphabet.Alphabet{}.Fold(typed))
			if !alphabet.IsLetters(tile) || utf8.RuneCountInString(tile) > wordlist.MaxLetters {
				problem := fmt.Sprintf("{} is not a tile: a tile has only letters, from 1 to %d.", wordlist.MaxLetters)
				return Board{}, &lexicon.InputError{Piece: typed, Problem: problem}
			}
			b.tiles = append(b.tiles, tile)
		}
	}
	return b, nil
}

func rowLengthError(index int, row []string, want int) error {
	return &lexicon.InputError{
		Piece:   rowText(row),
		Problem: fmt.Sprintf("Every row must be as long as the first, but row %d, {}, has a length of %d and not %d.", index+1, len(row), want),
	}
}

// Rows returns the board's height.
func (b Board) Rows() int { return b.rows }

// Cols returns the board's width.
func (b Board) Cols() int { return b.cols }

// Tiles returns a copy of the tiles, row by row.
func (b Board) Tiles() [][]string {
	return slices.Collect(slices.Chunk(slices.Clone(b.tiles), max(b.cols, 1)))
}

// Equal reports whether two boards have the same tiles in the same places.
func (b Board) Equal(other Board) bool {
	return b.cols == other.cols && slices.Equal(b.tiles, other.tiles)
}

// String returns the board as [Parse] reads it, such as "abcd/ef[qu]g".
func (b Board) String() string {
	var rows []string
	for _, row := range b.Tiles() {
		rows = append(rows, rowText(row))
	}
	if b.rows == 1 && isSquareRun(b.cols) {
		rows = append(rows, "")
	}
	return strings.Join(rows, "/")
}

func rowText(row []string) string {
	var text strings.Builder
	for _, tile := range row {
		// A mark or a Hangul jamo would join the tile before it.
		first, size := utf8.DecodeRuneInString(tile)
		if size != len(tile) || unicode.IsMark(first) || !norm.NFC.PropertiesString(tile).BoundaryBefore() {
			tile = "[" + tile + "]"
		}
		text.WriteString(tile)
	}
	return text.String()
}

func (b Board) has(c Cell) bool { return 0 <= c.Row && c.Row < b.rows && 0 <= c.Col && c.Col < b.cols }

func (b Board) tile(c Cell) string { return b.tiles[c.Row*b.cols+c.Col] }

func (b Board) cell(index int) Cell { return Cell{index / b.cols, index % b.cols} }

func (c Cell) plus(offset Cell) Cell { return Cell{c.Row + offset.Row, c.Col + offset.Col} }
