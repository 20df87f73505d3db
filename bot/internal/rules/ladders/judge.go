package ladders

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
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
	judge := func(m rules.Move) (verdict rules.Verdict) {
		a := current()
		if m.Verb == rules.Hint && !a.Finished() {
			return a.hint(wayOn(context.Background(), a), m)
		}
		verdict = a.judge(lex, m)
		verdict.Halts = verdict.Refused() || m.Word == a.Puzzle.To
		return verdict
	}
	return rules.Referee{Fits: func() bool { return current().leadsThrough(action.Words) }, Judge: judge}, ctx.Err()
}

// leadsThrough reports whether each word is at most a step from the one before.
func (a Attempt) leadsThrough(words []string) bool {
	last := a.Last()
	for _, word := range words {
		if word != last && !ladder.IsStep(last, word, a.Puzzle.Flex) {
			return false
		}
		last = word
	}
	return true
}

func (a Attempt) judge(lex *lexicon.Lexicon, m rules.Move) rules.Verdict {
	switch {
	case a.Finished():
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.finished"})
	case m.Verb == rules.Guess:
		return a.judgeGuess(lex, m)
	case m.Verb == rules.GiveUp:
		return rules.Accept(m, reason.Reason{})
	case len(a.Steps) == 0:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.nothing_to_undo"})
	}
	return rules.Accept(m, reason.Reason{Code: "ladder.undone", Word: a.Last()})
}

func (a Attempt) judgeGuess(lex *lexicon.Lexicon, m rules.Move) rules.Verdict {
	word, last := m.Word, a.Last()
	switch a.Puzzle.Judge(lex, last, word) {
	case puzzle.Unchanged:
		// No refusal, so that a whole ladder can be pasted with its first word.
		return rules.Rule(rules.Unchanged, reason.Reason{Code: "ladder.unchanged", Word: last})
	case puzzle.WrongLength:
		letters, wanted := utf8.RuneCountInString(word), utf8.RuneCountInString(last)
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.wrong_length", Word: word, Count: letters, Limit: wanted})
	case puzzle.TooManyChanges:
		if a.Puzzle.Flex {
			return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.too_far", Word: word, Other: last})
		}
		changed := puzzle.DifferentLetters(word, last)
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.too_many_changes", Word: word, Other: last, Count: changed})
	case puzzle.NotAWord:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "word.unknown", Word: word})
	}
	if slices.Contains(a.Words(), word) {
		return rules.Rule(rules.Repeated, reason.Reason{Code: "ladder.repeated", Word: word})
	}
	if len(a.Steps) >= maxSteps {
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.too_long", Limit: maxSteps})
	}
	return rules.Accept(m, reason.Reason{Code: "word.accepted", Word: word})
}
