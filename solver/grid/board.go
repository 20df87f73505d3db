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
	"strconv"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/boardtext"
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// The tiles that are not letters.
const (
	// Hole is a place with no tile. No word passes through one.
	Hole = boardtext.Hole
	// Blank is any one letter.
	Blank = boardtext.Blank
)

// Cell is a place on a board, counted from 0. In JSON it is [row, column].
type Cell struct{ Row, Col int }

// MarshalJSON implements [json.Marshaler].
func (c Cell) MarshalJSON() ([]byte, error) {
	text := strconv.AppendInt(append(make([]byte, 0, 16), '['), int64(c.Row), 10)
	return append(strconv.AppendInt(append(text, ','), int64(c.Col), 10), ']'), nil
}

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

// Board is an immutable rectangle of tiles. The zero value has none.
type Board struct {
	rows, cols int
	tiles      []string // row by row
	// keepsAccents is set on a board that was read in a language other than Greek.
	keepsAccents bool
	pairs        bool // see [Board.WithPairs]
}

// NewBoard makes a board of up to 250,000 tiles. Each is a [Hole], a [Blank], or
// one or more letters, which it puts in lower case and NFC. The error is a
// [*lexicon.InputError].
func NewBoard(tiles [][]string) (Board, error) { return newBoard(tiles, fileLimits) }

func newBoard(tiles [][]string, l limits) (Board, error) {
	if len(tiles) == 0 {
		return Board{}, boardEmpty.Mistake("")
	}
	b := Board{rows: len(tiles), cols: len(tiles[0])}
	if err := l.checkSize(b.rows, b.cols); err != nil {
		return Board{}, err
	}
	b.tiles = make([]string, 0, b.rows*b.cols)
	for i, row := range tiles {
		if len(row) != b.cols {
			return Board{}, boardtext.RowLengthError(i, row, b.cols)
		}
		for _, typed := range row {
			tile, err := foldTile(typed)
			if err != nil {
				return Board{}, err
			}
			b.tiles = append(b.tiles, tile)
		}
	}
	if !slices.ContainsFunc(b.tiles, func(tile string) bool { return tile != Hole }) {
		return Board{}, boardEmpty.Mistake("")
	}
	return b, nil
}

func foldTile(typed string) (string, error) {
	if typed == Hole || typed == Blank || len(typed) == 1 && 'a' <= typed[0] && typed[0] <= 'z' {
		return typed, nil
	}
	var letters alphabet.Alphabet
	tile := letters.OnTiles(letters.Fold(typed))
	if !alphabet.IsLetters(tile) || utf8.RuneCountInString(tile) > wordlist.MaxLetters {
		return "", tileInvalid.Mistake(typed, command.Number("limit", wordlist.MaxLetters))
	}
	return tile, nil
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

// String returns the board as [Parse] reads it, such as "ab.d/e?[qu]g". The dot
// is a hole.
func (b Board) String() string { return boardtext.Format(b.Tiles()) }

func (b Board) tile(c Cell) string { return b.tiles[c.Row*b.cols+c.Col] }

// alphabet says how a word is spelled on the tiles, where no dictionary does.
func (b Board) alphabet() alphabet.Alphabet {
	if b.keepsAccents {
		return alphabet.Alphabet{}
	}
	return alphabet.PlainTiles()
}
