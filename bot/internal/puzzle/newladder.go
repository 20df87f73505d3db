package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/wordbot/wordbot/solver/lexicon"
)

const minLadderLetters, maxLadderLetters = 3, 6

// LadderSpec describes the ladder to make.
type LadderSpec struct {
	Difficulty Difficulty
	Letters    int // 3 to 6, or 0 for four or five
	Flex       bool
}

// targets returns what to aim for, then what to settle for.
func (s LadderSpec) targets() []ladderTarget {
	ideal := ladderTarget{minPar: 4, maxPar: 5, detour: true, polished: true, noShortcut: true}
	switch s.Difficulty {
	case Easy:
		ideal.minPar, ideal.maxPar, ideal.detour = 3, 4, false
	case Hard:
		ideal.minPar, ideal.maxPar = 6, 7
	}
	withShortcut := ideal
	withShortcut.noShortcut = false
	return []ladderTarget{ideal, withShortcut, {minPar: ideal.minPar, maxPar: ideal.maxPar}, {minPar: 3, maxPar: 7}}
}

// NewLadder makes a ladder between familiar words. A dictionary with no ladder of
// the difficulty gives one of another, and ErrSmallDictionary if it has none at all.
func NewLadder(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, spec LadderSpec) (Ladder, error) {
	lengths := []int{spec.Letters}
	if spec.Letters == 0 {
		lengths = fourAndFive(random)
	} else if spec.Letters < minLadderLetters || spec.Letters > maxLadderLetters {
		return Ladder{}, fmt.Errorf("a ladder's words have %d to %d letters, not %d", minLadderLetters, maxLadderLetters, spec.Letters)
	}
	return newLadderSearch(lex, random, lengths, spec.Flex).run(ctx, spec.targets(), ladderHistory{})
}

// fourAndFive returns both lengths in the order to try them. Four leads more
// often, since such words have far more ladders between them.
func fourAndFive(random *rand.Rand) []int {
	if random.IntN(5) == 0 {
		return []int{5, 4}
	}
	return []int{4, 5}
}
