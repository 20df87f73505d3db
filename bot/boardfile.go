package bot

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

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
func (s Solution) Remarks() []string { return view.New(nil, nil).Remarks(s.solved) }
