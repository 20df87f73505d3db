package solve

import (
	"context"
	"io"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Board is what the answers to /grid have in common.
type Board struct {
	Lex   *lexicon.Lexicon
	Query grid.Query
}

// Listing is a board's words.
type Listing struct {
	Board
	grid.Listing
}

// Traces is where some words lie on a board. They have counts only if the query asks for them.
type Traces struct {
	Board
	Traces []grid.Counted
}

// SearchGrid solves a query, whatever words it names. With summary, a board's words
// are counted and scored but not listed.
func SearchGrid(ctx context.Context, lex *lexicon.Lexicon, q grid.Query, summary bool) (Solution, error) {
	board := Board{lex, q}
	switch {
	case len(q.Words) == 0 && summary:
		listing, err := q.Tally(ctx, lex)
		return &Listing{board, listing}, err
	case len(q.Words) == 0:
		listing, err := q.List(ctx, lex)
		return &Listing{board, listing}, err
	case q.Count:
		counted, err := grid.CountAll(ctx, q.Board, q.Moves, q.Words)
		return &Traces{board, counted}, err
	}
	traces, err := grid.FindAll(ctx, q.Board, q.Moves, q.Words)
	uncounted := make([]grid.Counted, len(traces))
	for i, trace := range traces {
		uncounted[i].Trace = trace
	}
	return &Traces{board, uncounted}, err
}

// Complete implements [Solution].
func (*Board) Complete(context.Context) error { return nil }

// Subject implements [Solution].
func (b *Board) Subject() rules.Subject { return rules.Subject{Tiles: b.Query.Board.Tiles()} }

// boardSize starts a board's JSON.
type boardSize struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

func (b *Board) size() boardSize { return boardSize{b.Query.Board.Rows(), b.Query.Board.Cols()} }

// Found is true even of a board with no words: nothing was asked for and missed.
func (*Listing) Found() bool { return true }

// WriteJSON implements [Solution].
func (s *Listing) WriteJSON(w io.Writer) error {
	return writeJSON(w, struct {
		boardSize
		grid.Listing
	}{s.size(), s.Listing})
}

// Found implements [Solution].
func (s *Traces) Found() bool {
	return !slices.ContainsFunc(s.Traces, func(t grid.Counted) bool { return !t.Found })
}

// WriteJSON implements [Solution].
func (s *Traces) WriteJSON(w io.Writer) error {
	if s.Query.Count {
		return writeJSON(w, tracesJSON[grid.Counted]{s.size(), s.Traces})
	}
	return writeJSON(w, tracesJSON[grid.Trace]{s.size(), WithoutCounts(s.Traces)})
}

type tracesJSON[T grid.Trace | grid.Counted] struct {
	boardSize
	Results []T `json:"results"`
}

// WithoutCounts returns just the traces.
func WithoutCounts(counted []grid.Counted) []grid.Trace {
	traces := make([]grid.Trace, len(counted))
	for i, c := range counted {
		traces[i] = c.Trace
	}
	return traces
}
