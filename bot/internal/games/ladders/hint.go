package ladders

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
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
