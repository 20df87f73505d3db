package ladders

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// hint first says where to look, then gives the word. Asking again is free.
func (a Attempt) hint(way []string, m rules.Move) rules.Verdict {
	if way == nil {
		return rules.Rule(rules.Illegal, reason.Reason{Code: "ladder.hint.none", Word: a.Last()})
	}
	m.Word = way[1]
	advice := []reason.Reason{whereToLook(a.Last(), m.Word), {Code: "ladder.hint.word", Word: m.Word}}
	if slices.Contains(a.Words(), m.Word) {
		advice = []reason.Reason{{Code: "ladder.hint.back", Word: m.Word}}
	}
	if given := a.hintsAbout(m.Word); given < len(advice) {
		return rules.Accept(m, advice[given])
	}
	return rules.Rule(rules.Remark, advice[len(advice)-1])
}

func (a Attempt) hintsAbout(word string) (count int) {
	for _, hinted := range a.hinted {
		if hinted == word {
			count++
		}
	}
	return count
}

func whereToLook(last, next string) reason.Reason {
	at, found := NewLetter(last, next)
	if !found {
		return reason.Reason{Code: "ladder.hint.remove", Word: last}
	}
	pattern := []rune(strings.ToUpper(next))
	pattern[at] = '_'
	return reason.Reason{Code: "ladder.hint.pattern", Detail: string(pattern)}
}

// NewLetter returns the index of the letter that a step changed or added.
func NewLetter(previous, word string) (at int, found bool) {
	before, letters := []rune(previous), []rune(word)
	for at < min(len(before), len(letters)) && before[at] == letters[at] {
		at++
	}
	return at, len(letters) >= len(before) && at < len(letters)
}

// wayOn returns the ladder to the goal that a hint follows, or nil. The stored answer
// serves where a changed dictionary has none as short.
func (a Attempt) wayOn(ctx context.Context, lex *lexicon.Lexicon) []string {
	way := a.search(ctx, lex, a.Last(), true)
	if way == nil {
		way = a.search(ctx, lex, a.Last(), false)
	}
	stored := a.Puzzle.RestFrom(a.Last())
	if way == nil || slices.Contains(a.Puzzle.Par, a.Last()) && len(stored) < len(way) {
		return stored
	}
	return way
}

// search returns a shortest ladder from a word to the goal, or nil.
func (a Attempt) search(ctx context.Context, lex *lexicon.Lexicon, from string, everyday bool) []string {
	query := ladder.Query{From: from, To: a.Puzzle.To, Flex: a.Puzzle.Flex, Everyday: everyday}
	result, err := ladder.Solve(ctx, lex, query)
	if err != nil || !result.Found {
		return nil
	}
	return result.Path
}
