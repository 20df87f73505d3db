// Package offline gives the command line the solvers and the daily puzzles, with no database and no platform.
package offline

import (
	"context"
	"io"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/solverview"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Solution is the answer to a ladder or grid request from outside chat. It
// needs no database, and no word is refused as offensive.
type Solution struct{ solved solve.Solution }

// SolveLadder answers the text of a /ladder command. Bad text gives a
// [*lexicon.InputError].
func SolveLadder(ctx context.Context, lex *lexicon.Lexicon, text string) (Solution, error) {
	q, err := ladder.Parse(lex, text)
	if err != nil {
		return Solution{}, err
	}
	solved, err := solve.FindLadder(ctx, lex, q)
	return Solution{solved}, err
}

// SolveGrid is [SolveLadder] for /grid. With summary, a board's words are
// counted and scored but not listed.
func SolveGrid(ctx context.Context, lex *lexicon.Lexicon, text string, summary bool) (Solution, error) {
	q, err := grid.Parse(lex, text)
	if err != nil {
		return Solution{}, err
	}
	solved, err := solve.SearchGrid(ctx, lex, q, summary)
	return Solution{solved}, err
}

// Found reports whether the ladder, or every word asked for, was found.
func (s Solution) Found() bool { return s.solved.Found() }

// WriteJSON writes the answer as one line.
func (s Solution) WriteJSON(w io.Writer) error { return s.solved.WriteJSON(w) }

// Reply returns the whole answer on one page, with no buttons.
func (s Solution) Reply(ctx context.Context) (chat.Reply, error) {
	if err := s.solved.Complete(ctx); err != nil {
		return chat.Reply{}, err
	}
	return solverview.Solution(view.New(nil), s.solved, solve.Paging{Whole: true}), nil
}

// SolveGridFile is [SolveGrid] for the text of a file, which may hold a far larger
// board and more words. The command's own text gives further words and options.
func SolveGridFile(ctx context.Context, lex *lexicon.Lexicon, file, text string, summary bool) (Solution, error) {
	q, err := grid.ParseFile(lex, file, text)
	if err != nil {
		return Solution{}, err
	}
	solved, err := solve.SearchGrid(ctx, lex, q, summary)
	return Solution{solved}, err
}

// Remarks returns what [Solution.Reply] says of how the text was read, and
// [Solution.WriteJSON] does not.
func (s Solution) Remarks() []string { return solverview.Remarks(s.solved) }
