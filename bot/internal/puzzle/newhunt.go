package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	minHuntSize, maxHuntSize       = 4, 6
	minHuntLetters, maxHuntLetters = 3, 6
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

func (s HuntSpec) target() boardTarget {
	allowed, ideal := s.spans()
	return boardTarget{shape: fullSquare(s.Size), minLetters: s.MinLetters, allowed: allowed, ideal: ideal}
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
	return makeHunt(ctx, lex, random, spec.target())
}

func makeHunt(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, target boardTarget) (Hunt, error) {
	board, err := searchBoard(ctx, lex, random, target)
	if err != nil {
		return Hunt{}, err
	}
	return HuntOn(ctx, lex, board, target.minLetters)
}
