package puzzle

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	minLadderLetters, maxLadderLetters = 3, 6

	// searchStarts bounds the search for a pair in a dictionary that has none.
	searchStarts = 300
	// searchSolves bounds the pairs that the solver may turn down.
	searchSolves = 100
)

// LadderSpec describes the ladder to make.
type LadderSpec struct {
	Difficulty Difficulty
	Letters    int // 3 to 6, or 0 for four or five
	Flex       bool
}

// shapes returns the shape to aim for, then what to settle for.
func (s LadderSpec) shapes() []shape {
	ideal := shape{minPar: 4, maxPar: 5, detour: true, polished: true}
	switch s.Difficulty {
	case Easy:
		ideal = shape{minPar: 3, maxPar: 4, polished: true}
	case Hard:
		ideal = shape{minPar: 6, maxPar: 7, detour: true, polished: true}
	}
	return []shape{ideal, {minPar: ideal.minPar, maxPar: ideal.maxPar}, {minPar: 3, maxPar: 7}}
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
	return searchLadder(ctx, lex, random, lengths, spec.shapes(), spec.Flex)
}

// fourAndFive returns both lengths in the order to try them. Four leads more
// often, since such words have far more ladders between them.
func fourAndFive(random *rand.Rand) []int {
	if random.IntN(7) < 2 {
		return []int{5, 4}
	}
	return []int{4, 5}
}

// searchLadder returns a ladder of the first shape that the dictionary has.
func searchLadder(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, lengths []int, shapes []shape, flex bool) (Ladder, error) {
	taste := tasteFor(lex)
	decks := map[int]*deck{}
	for _, s := range shapes {
		for _, letters := range lengths {
			if decks[letters] == nil {
				d, err := newDeck(ctx, lex, letters, flex, taste.isHeadword)
				if err != nil {
					return Ladder{}, err
				}
				decks[letters] = d
			}
			solves := 0
			for from, to := range decks[letters].pairs(ctx, random, s, searchStarts) {
				puzzle, err := LadderBetween(ctx, lex, from, to, flex)
				if err != nil {
					return Ladder{}, err
				}
				// With flex, words longer or shorter than the graph's may cut the par.
				if puzzle.ParSteps() >= s.minPar && taste.welcomes(puzzle.Best) {
					return puzzle, nil
				}
				if solves++; solves == searchSolves {
					break
				}
			}
		}
	}
	return Ladder{}, cmp.Or(ctx.Err(), ErrSmallDictionary)
}

// LadderBetween makes the ladder between two folded words. Where only rarer words
// join them, par is the best ladder. It returns ErrNoLadder if nothing joins them
// or they are the same.
func LadderBetween(ctx context.Context, lex *lexicon.Lexicon, from, to string, flex bool) (Ladder, error) {
	if from == to || !flex && len([]rune(from)) != len([]rune(to)) {
		return Ladder{}, ErrNoLadder
	}
	best, err := ladder.Solve(ctx, lex, ladder.Query{From: from, To: to, Flex: flex})
	if err != nil {
		return Ladder{}, err
	}
	if !best.Found {
		return Ladder{}, ErrNoLadder
	}
	par, err := ladder.Solve(ctx, lex, ladder.Query{From: from, To: to, Flex: flex, Everyday: true})
	if err != nil {
		return Ladder{}, err
	}
	switch {
	case !par.Found:
		par = best
	case par.Steps == best.Steps:
		best = par
	}
	puzzle := Ladder{From: from, To: to, Flex: flex, Par: par.Path, Best: best.Path}
	if err := cmp.Or(puzzle.prove(lex, puzzle.Par), puzzle.prove(lex, puzzle.Best)); err != nil {
		return Ladder{}, err
	}
	return puzzle, nil
}

// prove plays a solution through the judge that players face.
func (l Ladder) prove(lex *lexicon.Lexicon, solution []string) error {
	last := l.From
	for i, word := range solution[1:] {
		if refusal := l.Judge(lex, last, word); refusal != Legal {
			return fmt.Errorf("the judge refuses step %d of a ladder's solution (refusal %d)", i+1, refusal)
		}
		last = word
	}
	if last != l.To {
		return fmt.Errorf("a ladder's solution misses the goal after %d steps", len(solution)-1)
	}
	return nil
}
