package solve

import (
	"context"
	"strconv"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Grid solves a query, whatever words it names. With summary, a board's words
// are counted and scored but not listed.
func Grid(ctx context.Context, lex *lexicon.Lexicon, q grid.Query, summary bool) (Solution, error) {
	request := gridRequest{lex, q}
	switch {
	case len(q.Words) == 0 && summary:
		listing, err := q.Tally(ctx, lex)
		return &listSolution{request, listing}, err
	case len(q.Words) == 0:
		listing, err := q.List(ctx, lex)
		return &listSolution{request, listing}, err
	case q.Count:
		counted, err := grid.CountAll(ctx, q.Board, q.Moves, q.Words)
		return &traceSolution{request, counted}, err
	}
	traces, err := grid.FindAll(ctx, q.Board, q.Moves, q.Words)
	uncounted := make([]grid.Counted, len(traces))
	for i, trace := range traces {
		uncounted[i].Trace = trace
	}
	return &traceSolution{request, uncounted}, err
}

// gridRequest is what the answers for a board have in common.
type gridRequest struct {
	lex   *lexicon.Lexicon
	query grid.Query
}

func (r *gridRequest) reading() (*lexicon.Doubt, bool) { return r.query.Doubt, r.query.HasTitle }

// wordRoom returns the characters for a page's words. The rest of a message is
// left for the board as text.
func (r *gridRequest) wordRoom() int {
	const usual, total = 1400, 2300
	return min(usual, total-min(r.query.Board.Rows()*r.query.Board.Cols(), total-usual/2))
}

// filters counts the options that narrow a listing.
func (r *gridRequest) filters() (count int) {
	for _, isSet := range []bool{r.query.MinLetters > 0, r.query.Everyday} {
		if isSet {
			count++
		}
	}
	return count
}

// onBoard fills in a sentence that ends with the board's size and moves, as they were read.
func (r *gridRequest) onBoard(wording byMoves, spans ...chat.Span) chat.Text {
	board := r.query.Board
	return say.Text(wording[r.query.Moves], append(spans, say.Number(board.Rows()), say.Number(board.Cols()))...)
}

func (r *gridRequest) offerDiagonals(f *footer) {
	// On the command line, a longer request is no help to read.
	const maxRepeated = 200
	q := r.query
	if q.Moves != grid.Sides || q.Board.Rows() == 1 || q.Board.Cols() == 1 {
		return
	}
	q.Moves = grid.Diagonal
	if other := gridLine(q); f.view.whole && len(other.text) > maxRepeated {
		f.note(addDiagonalNote, chat.Code("diagonal"))
	} else {
		f.offer(diagonalsOffer, other)
	}
}

func (r *gridRequest) noteReading(f *footer) {
	if r.query.HasTitle {
		f.note(titleNote)
	}
	f.doubt("grid", r.query.Doubt)
}

// boardSize starts a board's JSON.
type boardSize struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

func sizeOfBoard(b grid.Board) boardSize { return boardSize{b.Rows(), b.Cols()} }

func gridLine(q grid.Query) line { return line{"grid", q.String()} }

// listedWord writes a word with the number of its places, if those were counted.
func listedWord(word string, places int) string {
	if places == 0 {
		return word
	}
	return word + " ×" + strconv.Itoa(places)
}

func listedSize(word string, places int) int {
	return utf8.RuneCountInString(listedWord(word, places)) + len(", ")
}
