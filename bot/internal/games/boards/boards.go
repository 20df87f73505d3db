// Package boards holds the rules and the look that the games on a board share.
package boards

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Subject says what a hunt is about.
func Subject(p puzzle.Hunt) rules.Subject {
	return rules.Subject{Tiles: p.Tiles, MinLetters: p.MinLetters, Solutions: [][]string{p.Everyday}, Edition: p.Edition, Pairs: p.Pairs}
}

// Lookup knows what a board makes of the words of one guess.
type Lookup struct {
	puzzle   puzzle.Hunt
	words    []string
	refusals map[string]puzzle.Refusal
}

// NewLookup traces words on a board. Its only error is that of ctx.
func NewLookup(ctx context.Context, lex *lexicon.Lexicon, p puzzle.Hunt, words []string) (Lookup, error) {
	refusals, err := p.Judge(ctx, lex, words)
	return Lookup{p, words, refusals}, err
}

// OnBoard counts the words that can be traced, be they in the dictionary or not.
func (l Lookup) OnBoard() (count int) {
	for _, word := range l.words {
		if refusal := l.refusals[word]; refusal == puzzle.Legal || refusal == puzzle.NotAWord {
			count++
		}
	}
	return count
}

// Refuse returns the verdict for one of the words, if it does not count on this board.
func (l Lookup) Refuse(word string) (_ rules.Verdict, refused bool) {
	switch l.refusals[word] {
	case puzzle.TooShort:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "board.too_short", Word: word, Limit: l.puzzle.MinLetters}), true
	case puzzle.NotOnBoard:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "board.not_on_it", Word: word}), true
	case puzzle.NotAWord, puzzle.Untraced:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "word.unknown", Word: word}), true
	}
	return rules.Verdict{}, false
}

// Missed returns the everyday words that were not found, longest first.
func Missed(p puzzle.Hunt, found func(word string) bool) []string {
	return slices.DeleteFunc(slices.Clone(p.Everyday), found)
}
