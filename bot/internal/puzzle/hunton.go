package puzzle

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// chanceLetters is the length of offensive word that so many boards hold by
// chance that, on a player's own, it counts only in a straight line.
const chanceLetters = 3

// HuntOn makes the hunt on a given board. If the board has only rarer words, they
// stand in for the everyday ones. Grim words are only bonuses. It may return
// ErrNoWords or ErrOffensiveBoard.
func HuntOn(ctx context.Context, lex *lexicon.Lexicon, board grid.Board, minLetters int) (Hunt, error) {
	winding, err := wordsOn(ctx, lex.OffensiveWords(), board, grid.Diagonal, chanceLetters+1)
	if err != nil {
		return Hunt{}, err
	}
	straight, err := wordsOn(ctx, lex.OffensiveWords(), board, grid.Lines, chanceLetters)
	if err != nil {
		return Hunt{}, err
	}
	if len(winding)+len(straight) > 0 {
		return Hunt{}, ErrOffensiveBoard
	}
	entries, err := wordsOn(ctx, lex, board, grid.Diagonal, minLetters)
	if err != nil {
		return Hunt{}, err
	}
	filter := newWordFilter(lex)
	entries = slices.DeleteFunc(entries, func(e grid.Entry) bool { return !filter.allows(e.Word) })
	if len(entries) == 0 {
		return Hunt{}, ErrNoWords
	}
	if everyday := keepEveryday(lex, slices.Clone(entries)); len(everyday) > 0 {
		entries = everyday
	}
	hunt := Hunt{Tiles: board.Tiles(), MinLetters: minLetters}
	for _, entry := range entries {
		hunt.Everyday = append(hunt.Everyday, entry.Word)
	}
	slices.SortFunc(hunt.Everyday, func(a, b string) int {
		return cmp.Or(utf8.RuneCountInString(b)-utf8.RuneCountInString(a), cmp.Compare(a, b))
	})
	if err := hunt.prove(ctx); err != nil {
		return Hunt{}, err
	}
	return hunt, nil
}

// prove traces every everyday word, since the judge takes them on trust.
func (h Hunt) prove(ctx context.Context) error {
	for words := range slices.Chunk(h.Everyday, tracedAtOnce) {
		traces, err := h.trace(ctx, words)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(traces, func(t grid.Trace) bool { return !t.Found }) {
			return errors.New("a word of a hunt's solution cannot be traced")
		}
	}
	return nil
}

func wordsOn(ctx context.Context, lex *lexicon.Lexicon, board grid.Board, moves grid.Moves, minLetters int) ([]grid.Entry, error) {
	listing, err := grid.Query{Board: board, Moves: moves, MinLetters: minLetters}.List(ctx, lex)
	return listing.Words, err
}

func keepEveryday(lex *lexicon.Lexicon, entries []grid.Entry) []grid.Entry {
	return slices.DeleteFunc(entries, func(e grid.Entry) bool { return !lex.IsEveryday(e.Word) })
}

// tracedAtOnce is how many of a hunt's own words share one work budget.
const tracedAtOnce = 100
