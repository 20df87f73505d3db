package textform_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Boards of each size are printed plain, with spent tiles, and with few or many paths.
func TestEveryPrintedBoardIsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 300 {
		rows := []int{2, 3, 4, 5, 6, 12, 25}[random.IntN(7)]
		cols, odd := rows+random.IntN(3), []string{"", "?", "QU", "TH", "E"}[random.IntN(5)]
		var b chat.Board
		var tiles [][]string
		for y := range rows {
			b.Tiles = append(b.Tiles, make([]string, cols))
			for x := range cols {
				b.Tiles[y][x] = string(rune('A' + random.IntN(26)))
			}
		}
		b.Tiles[rows-1][random.IntN(cols)] = odd
		for _, row := range b.Tiles {
			tiles = append(tiles, strings.Split(strings.ToLower(strings.Join(row, " ")), " "))
		}
		for range []int{0, 1, 2, 9}[random.IntN(4)] {
			x := random.IntN(cols - 1)
			b.Traces = append(b.Traces, chat.Trace{Word: b.Tiles[0][x] + b.Tiles[0][x+1], Path: []chat.Cell{{Col: x}, {Col: x + 1}}})
		}
		if random.IntN(4) == 0 && rows <= 6 {
			b.Spent = []chat.Cell{{Row: random.IntN(rows - 1), Col: random.IntN(cols)}}
		}
		printed := textform.WholeBoard(text.English(), b)
		q, err := grid.Parse(lexicon.English(), printed)
		if err != nil || fmt.Sprint(q.Board.Tiles()) != fmt.Sprint(tiles) {
			t.Errorf("%s\nis read as %q, %v", printed, q, err)
		}
	}
}

func TestBlankBoardWithClaimsIsReadBack(t *testing.T) {
	tiles := [][]string{{"", "", "A", "T"}, {"", "C", "O", "G"}, {"D", "H", "E", ""}}
	printed := textform.Board(text.English(), chat.Board{Tiles: tiles, Claims: &chat.Claims{Title: "Pets"}})
	q, err := grid.Parse(lexicon.English(), printed)
	if err != nil || fmt.Sprintf("%q", q.Board.Tiles()) != strings.ToLower(fmt.Sprintf("%q", tiles)) {
		t.Errorf("%s\nis read as %q, %v", printed, q, err)
	}
}
