package puzzle

import (
	"cmp"
	"context"
	"fmt"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// LadderBetween makes the ladder between two folded words. Par goes through rarer words
// only where no everyday ones join them, and through grim ones only where nothing else
// does. It returns ErrNoLadder if nothing joins them or they are the same.
func LadderBetween(ctx context.Context, lex *lexicon.Lexicon, from, to string, flex bool) (Ladder, error) {
	if from == to || !flex && len([]rune(from)) != len([]rune(to)) {
		return Ladder{}, ErrNoLadder
	}
	return ladderSolver{lex, WithoutGrimWords(lex, from, to), flex}.between(ctx, from, to)
}

// ladderSolver finds the par and best ladders between two ends.
type ladderSolver struct {
	lex, withoutGrim *lexicon.Lexicon
	flex             bool
}

func (s ladderSolver) between(ctx context.Context, from, to string) (Ladder, error) {
	q := ladder.Query{From: from, To: to, Flex: s.flex}
	best, bestErr := ladder.Solve(ctx, s.lex, q)
	showable, showableErr := ladder.Solve(ctx, s.withoutGrim, q)
	q.Everyday = true
	par, parErr := ladder.Solve(ctx, s.withoutGrim, q)
	if err := cmp.Or(bestErr, showableErr, parErr); err != nil {
		return Ladder{}, err
	}
	if !best.Found {
		return Ladder{}, ErrNoLadder
	}
	if !showable.Found {
		showable = best
	}
	if !par.Found {
		par = showable
	}
	switch best.Steps {
	case par.Steps:
		best = par
	case showable.Steps:
		best = showable
	}
	puzzle := Ladder{From: from, To: to, Flex: s.flex, Par: par.Path, Best: best.Path, Edition: s.lex.Edition()}
	if err := cmp.Or(puzzle.prove(s.lex, puzzle.Par), puzzle.prove(s.lex, puzzle.Best)); err != nil {
		return Ladder{}, err
	}
	return puzzle, nil
}

// prove plays a solution through the judge that players face.
func (l Ladder) prove(lex *lexicon.Lexicon, solution []string) error {
	last := l.From
	for i, word := range solution[1:] {
		if refusal := l.Judge(lex, last, word); refusal != Legal {
			return fmt.Errorf("the judge refuses step %d of a ladder's solution (refusal %d)", i+1, refusal)
		}
		last = word
	}
	if last != l.To {
		return fmt.Errorf("a ladder's solution misses the goal after %d steps", len(solution)-1)
	}
	return nil
}
