package puzzle

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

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
	if offensive, err := HoldsAny(ctx, lex.OffensiveWords(), board); offensive || err != nil {
		return Hunt{}, cmp.Or(err, ErrOffensiveBoard)
	}
	entries, err := wordsOn(ctx, lex, board, grid.Diagonal, minLetters)
	if err != nil {
		return Hunt{}, err
	}
	hunt, filter := Hunt{Tiles: board.Tiles(), MinLetters: minLetters, Edition: lex.Edition(), Pairs: lex.HasPairs()}, newWordFilter(lex)
	toFind := filter.canAsk
	if !slices.ContainsFunc(entries, func(e grid.Entry) bool { return filter.canAsk(e.Word) }) {
		toFind = filter.allows
	}
	for _, entry := range entries {
		if toFind(entry.Word) {
			hunt.Everyday = append(hunt.Everyday, entry.Word)
		}
	}
	if len(hunt.Everyday) == 0 {
		return Hunt{}, ErrNoWords
	}
	if err := hunt.prove(ctx); err != nil {
		return Hunt{}, err
	}
	return hunt, nil
}

// HoldsAny reports whether any of some offensive words can be traced on a board. One of chanceLetters counts only
// in a straight line. So does one that lies inside an innocent word, forwards or backwards, as no board can avoid it.
func HoldsAny(ctx context.Context, offensive *lexicon.Lexicon, board grid.Board, innocent ...string) (bool, error) {
	winding, windingErr := wordsOn(ctx, offensive, board, grid.Diagonal, chanceLetters+1)
	winding = slices.DeleteFunc(winding, func(e grid.Entry) bool {
		return slices.ContainsFunc(innocent, func(word string) bool { return LiesIn(e.Word, word) })
	})
	straight, straightErr := wordsOn(ctx, offensive, board, grid.Lines, chanceLetters)
	return len(winding)+len(straight) > 0, cmp.Or(windingErr, straightErr)
}

// LiesIn reports whether a word's letters are a run of another's, forwards or backwards.
func LiesIn(word, other string) bool {
	return strings.Contains(other, word) || strings.Contains(other, Backwards(word))
}

// Backwards returns a word's letters from last to first.
func Backwards(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}

// Joined returns a typed word without its punctuation and symbols, as OBrien for O'Brien.
func Joined(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) || unicode.IsSymbol(r) {
			return -1
		}
		return r
	}, typed)
}

// EverydayOn returns the words on a board that a player may be asked for, which are everyday and not grim.
func EverydayOn(ctx context.Context, lex *lexicon.Lexicon, tiles [][]string, minLetters int) (words []string, _ error) {
	board, err := grid.NewBoard(tiles)
	if err != nil {
		return nil, err
	}
	entries, err := wordsOn(ctx, lex, board, grid.Diagonal, minLetters)
	filter := newWordFilter(lex)
	for _, entry := range entries {
		if filter.canAsk(entry.Word) {
			words = append(words, entry.Word)
		}
	}
	return words, err
}

// wordsOn returns the longest words first, and those of one length in alphabetical order.
func wordsOn(ctx context.Context, lex *lexicon.Lexicon, board grid.Board, moves grid.Moves, minLetters int) ([]grid.Entry, error) {
	listing, err := grid.Query{Board: board, Moves: moves, MinLetters: minLetters}.List(ctx, lex)
	return listing.Words, err
}

// tracedAtOnce is how many of a hunt's own words share one work budget.
const tracedAtOnce = 100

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
