package ladders

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Referee returns the referee of an action on the attempt that current returns.
func Referee(ctx context.Context, lex *lexicon.Lexicon, action rules.Action, current func() Attempt) (rules.Referee, error) {
	ways := map[string][]string{} // by last word
	wayOn := func(ctx context.Context, a Attempt) []string {
		if _, searched := ways[a.Last()]; !searched {
			ways[a.Last()] = a.wayOn(ctx, lex)
		}
		return ways[a.Last()]
	}
	if action.Verb == rules.Hint {
		// Judging then searches only if another move slips in first.
		wayOn(ctx, current())
	}
	judge := func(m rules.Move) rules.Verdict {
		a := current()
		switch {
		case a.Solved() && m.Word == a.Puzzle.To:
			// The goal may have been reached for the player.
			return rules.Rule(rules.Unchanged, reason.Reason{})
		case m.Verb == rules.Hint && !a.Finished():
			return a.hint(wayOn(context.Background(), a), m)
		case m.Verb == rules.Undo && !a.Finished():
			return a.judgeUndo(m, action.All)
		}
		verdict := a.judge(lex, m)
		verdict.Halts = verdict.Refused() || m.Word == a.Puzzle.To || verdict.Then != nil
		return verdict
	}
	return rules.Referee{Fitting: func() int { return current().fitting(action.Words) }, Judge: judge}, ctx.Err()
}

// fitting counts the words, up to the first that is neither a step from the one
// before nor a way back. A solved ladder takes only its goal.
func (a Attempt) fitting(words []string) int {
	last := a.Last()
	for i, word := range words {
		leadsOn := ladder.IsStep(last, word, a.Puzzle.Flex) || a.canGoBackTo(word)
		if a.GaveUp || word != last && (a.Solved() || !leadsOn) {
			return i
		}
		last = word
	}
	return len(words)
}
