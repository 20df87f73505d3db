package ladders

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/abuse"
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
	var screen *abuse.Judge
	if current().Shared {
		screen = abuse.In(lex.Language())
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
		if a.Shared && m.Verb == rules.Guess && verdict.Ruling == rules.Accepted && a.isAbusiveStep(screen, m.Word) {
			verdict = rules.Rule(rules.Illegal, reason.Reason{Code: "abuse.refused"})
		}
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

// isAbusiveStep reports whether a word reads as abuse beside the last two or the goal. A word that
// the puzzle or a hint asks for never does, so that the ladder can be finished.
func (a Attempt) isAbusiveStep(judge *abuse.Judge, word string) bool {
	if slices.Contains(a.Puzzle.Par, word) || slices.Contains(a.hinted, word) {
		return false
	}
	words := a.Words()
	neighbours := slices.Concat(words[max(len(words)-2, 0):], []string{a.Puzzle.To})
	return slices.ContainsFunc(neighbours, func(other string) bool { return judge.Words(other, word) })
}

func (a Attempt) canGoBackTo(word string) bool {
	return !a.Shared && word != a.Last() && slices.Contains(a.Words(), word)
}

func (a Attempt) judge(lex *lexicon.Lexicon, m rules.Move) rules.Verdict {
	switch {
	case a.Finished():
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.finished"})
	case m.Verb == rules.GiveUp:
		return rules.Accept(m, reason.Reason{})
	case a.canGoBackTo(m.Word):
		return goBack(m, m.Word)
	}
	return a.judgeGuess(lex, m)
}

func (a Attempt) judgeUndo(m rules.Move, all bool) rules.Verdict {
	switch {
	case len(a.Steps) == 0:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.nothing_to_undo"})
	case all && a.Shared:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.shared"})
	case all:
		return goBack(m, a.Puzzle.From)
	}
	return rules.Accept(m, reason.Reason{Code: "ladder.undone", Word: a.Last()})
}

func goBack(m rules.Move, word string) rules.Verdict {
	m.Verb, m.Word = rules.Undo, word
	return rules.Accept(m, reason.Reason{Code: "ladder.went_back", Word: word})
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
	verdict := rules.Accept(m, reason.Reason{Code: "word.accepted", Word: word})
	if a.stepsToPar() >= 2 && ladder.IsStep(word, a.Puzzle.To, a.Puzzle.Flex) {
		m.Word = a.Puzzle.To
		verdict.Then, verdict.Reason = &m, reason.Reason{Code: "ladder.reached", Word: word, Other: m.Word}
	}
	return verdict
}
