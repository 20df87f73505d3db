package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	minHuntSize, maxHuntSize       = 4, 6
	minHuntLetters, maxHuntLetters = 3, 6
	dailySize, dailyLetters        = 4, 4

	// chanceLetters is the length of offensive word that so many boards hold by
	// chance that, on a player's own, it counts only in a straight line.
	chanceLetters = 3
)

// HuntSpec describes the hunt to make.
type HuntSpec struct {
	Difficulty Difficulty
	Size       int // 4 to 6
	MinLetters int // 3 to 6
}

// span is a range of word counts, with both ends included.
type span struct{ least, most int }

// missedBy returns how far count lies outside the span.
func (s span) missedBy(count int) int { return max(s.least-count, count-s.most, 0) }

// spans returns how many everyday words the board must hold, and the part of that
// range which suits the difficulty: the more words, the easier it is to find one.
func (s HuntSpec) spans() (allowed, ideal span) {
	// Both are percentages of what a daily holds.
	bySize := [...]int{4: 100, 5: 180, 6: 280}[s.Size]
	byLetters := [...]int{3: 160, 4: 100, 5: 45, 6: 20}[s.MinLetters]
	scaled := func(least, most int) span {
		return span{least * bySize * byLetters / 10000, most * bySize * byLetters / 10000}
	}
	switch s.Difficulty {
	case Easy:
		ideal = scaled(48, 70)
	case Hard:
		ideal = scaled(25, 34)
	default:
		ideal = scaled(30, 60)
	}
	return scaled(25, 70), ideal
}

// NewHunt makes a board on which every tile is in some everyday word, one such word
// has seven letters or more, and no offensive word can be traced. It returns
// ErrSmallDictionary if a bounded search finds none.
func NewHunt(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, spec HuntSpec) (Hunt, error) {
	if spec.Size < minHuntSize || spec.Size > maxHuntSize {
		return Hunt{}, fmt.Errorf("a hunt's board has %d to %d tiles a side, not %d", minHuntSize, maxHuntSize, spec.Size)
	}
	if spec.MinLetters < minHuntLetters || spec.MinLetters > maxHuntLetters {
		return Hunt{}, fmt.Errorf("a hunt's shortest words have %d to %d letters, not %d", minHuntLetters, maxHuntLetters, spec.MinLetters)
	}
	board, err := searchBoard(ctx, lex, random, spec)
	if err != nil {
		return Hunt{}, err
	}
	return HuntOn(ctx, lex, board, spec.MinLetters)
}

// DailyHunt returns the hunt for a date: a 4x4 board with 25 to 70 everyday words
// of four letters or more. It depends only on the seed, the date and the dictionary.
func DailyHunt(ctx context.Context, lex *lexicon.Lexicon, seed string, date time.Time) (Hunt, error) {
	return NewHunt(ctx, lex, seeded(seed, "hunt", dayNumber(date)), HuntSpec{Size: dailySize, MinLetters: dailyLetters})
}

// HuntOn makes the hunt on a given board. If the board has only rarer words, they
// stand in for the everyday ones. It may return ErrNoWords or ErrOffensiveBoard.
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
	listing, err := grid.List(ctx, lex, board, moves)
	return slices.DeleteFunc(listing.Words, func(e grid.Entry) bool { return utf8.RuneCountInString(e.Word) < minLetters }), err
}

func keepEveryday(lex *lexicon.Lexicon, entries []grid.Entry) []grid.Entry {
	return slices.DeleteFunc(entries, func(e grid.Entry) bool { return !lex.IsEveryday(e.Word) })
}
