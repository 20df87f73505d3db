package solve

import (
	"context"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// wordRoom is the characters for a page's words. The rest of a message is left
// for the board as text.
const wordRoom = 1400

// Grid solves a query, whatever words it names. With summary, a board's words
// are counted and scored but not listed.
func Grid(ctx context.Context, lex *lexicon.Lexicon, q grid.Query, summary bool) (Solution, error) {
	if len(q.Words) > 0 {
		traces, err := grid.FindAll(ctx, q.Board, q.Moves, q.Words)
		return &traceSolution{q, traces}, err
	}
	list := grid.List
	if summary {
		list = grid.Tally
	}
	listing, err := list(ctx, lex, q.Board, q.Moves)
	return &listSolution{lex, q, listing}, err
}

// boardSize starts a board's JSON.
type boardSize struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

func sizeOfBoard(b grid.Board) boardSize { return boardSize{b.Rows(), b.Cols()} }

func gridLine(q grid.Query) line { return line{"grid", q.String()} }

// describeBoard gives the size and the moves, as they were read.
func describeBoard(q grid.Query) chat.Text {
	moves := chat.Plain("without diagonals")
	switch q.Moves {
	case grid.Diagonal:
		moves = "with diagonals"
	case grid.Lines:
		moves = "in straight lines"
	}
	return say.Text("this {}×{} board, {}", say.Number(q.Board.Rows()), say.Number(q.Board.Cols()), moves)
}

func offerDiagonals(f *footer, q grid.Query) {
	if q.Moves == grid.Sides && q.Board.Rows() > 1 && q.Board.Cols() > 1 {
		q.Moves = grid.Diagonal
		f.offer(say.Text("To allow diagonal moves"), "Try with diagonals", gridLine(q))
	}
}

func listedSize(word string) int { return utf8.RuneCountInString(word) + len(", ") }
