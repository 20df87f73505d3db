package ladders

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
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
	advice := a.adviceOn(m.Word)
	if given := a.hintsAbout(m.Word); given < len(advice) {
		return rules.Accept(m, advice[given])
	}
	return rules.Rule(rules.Remark, advice[len(advice)-1])
}

// adviceOn returns the hints that lead to a word, in order.
func (a Attempt) adviceOn(next string) []reason.Reason {
	switch {
	case a.canGoBackTo(next):
		return []reason.Reason{{Code: "ladder.hint.play_back", Word: next}}
	case slices.Contains(a.Words(), next):
		return []reason.Reason{{Code: "ladder.hint.back", Word: next}}
	}
	return []reason.Reason{whereToLook(a.Last(), next), {Code: "ladder.hint.word", Word: next}}
}

// Advice returns the hint that was given since the last step, if any.
func (a Attempt) Advice() reason.Reason {
	if !a.advised {
		return reason.Reason{}
	}
	next := a.hinted[len(a.hinted)-1]
	advice := a.adviceOn(next)
	return advice[min(a.hintsAbout(next), len(advice))-1]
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
	at, found := puzzle.NewLetter(last, next)
	if !found {
		return reason.Reason{Code: "ladder.hint.remove", Word: last}
	}
	pattern := []rune(strings.ToUpper(next))
	pattern[at] = '_'
	return reason.Reason{Code: "ladder.hint.pattern", Detail: string(pattern)}
}

// maxDetours bounds the searches for a way round rare words.
const maxDetours = 200

// wayOn returns the ladder to the goal that a hint follows, or nil. It prefers one that meets par with
// no rare word and no step back. Otherwise it is the shortest, which may go back over the player's words.
func (a Attempt) wayOn(ctx context.Context, lex *lexicon.Lexicon) []string {
	// A hint names a grim word only if the player or the stored par ladder brought it in.
	lex = puzzle.WithoutGrimWords(lex, slices.Concat(a.Words(), a.Puzzle.Par)...)
	if way := a.wayToPar(ctx, lex); way != nil {
		return way
	}
	way := a.search(ctx, lex, ladder.Query{From: a.Last(), Everyday: true})
	if way == nil {
		way = a.search(ctx, lex, ladder.Query{From: a.Last()})
	}
	// The stored answer serves where a changed dictionary has none as short.
	stored := a.Puzzle.RestFrom(a.Last())
	if way == nil || slices.Contains(a.Puzzle.Par, a.Last()) && len(stored) < len(way) {
		return stored
	}
	return way
}

// wayToPar returns a way on that meets par with no rare word and no word twice, or nil.
func (a Attempt) wayToPar(ctx context.Context, lex *lexicon.Lexicon) []string {
	meetsPar := func(way []string) bool { return way != nil && len(way)-1 <= a.stepsToPar() }
	q := ladder.Query{From: a.Last(), Avoid: a.Words()[:len(a.Steps)], Everyday: true}
	if way := a.search(ctx, lex, q); meetsPar(way) {
		return way
	}
	q.Everyday = false
	for range maxDetours {
		way := a.search(ctx, lex, q)
		if !meetsPar(way) {
			break
		}
		rare := slices.DeleteFunc(slices.Clone(way[1:len(way)-1]), func(word string) bool { return lex.Familiarity(word) < lexicon.Uncommon })
		if len(rare) == 0 {
			return way
		}
		q.Avoid = append(q.Avoid, rare...)
	}
	return nil
}

// search returns a shortest ladder to the goal, or nil.
func (a Attempt) search(ctx context.Context, lex *lexicon.Lexicon, q ladder.Query) []string {
	q.To, q.Flex = a.Puzzle.To, a.Puzzle.Flex
	result, err := ladder.Solve(ctx, lex, q)
	if err != nil || !result.Found {
		return nil
	}
	return result.Path
}
