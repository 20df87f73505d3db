package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// maxSolves bounds the pairs of one target and length that may be solved and turned down.
const maxSolves = 200

// ladderSearch looks for one new ladder.
type ladderSearch struct {
	filter  wordFilter
	solver  ladderSolver
	random  *rand.Rand
	lengths []int // in the order to try them
	decks   map[int]*deck
}

func newLadderSearch(lex *lexicon.Lexicon, random *rand.Rand, lengths []int, flex bool) ladderSearch {
	return ladderSearch{newWordFilter(lex), ladderSolver{lex, WithoutGrimWords(lex), flex}, random, lengths, map[int]*deck{}}
}

// run returns a ladder of the first target that the dictionary has. It misses a
// target sooner than repeat what the history rules out.
func (s ladderSearch) run(ctx context.Context, targets []ladderTarget, history ladderHistory) (Ladder, error) {
	for _, h := range history.fallbacks() {
		for _, target := range targets {
			for _, letters := range s.lengths {
				if l, found, err := s.find(ctx, letters, target, h); found || err != nil {
					return l, err
				}
			}
		}
	}
	return Ladder{}, cmp.Or(ctx.Err(), ErrSmallDictionary)
}

func (s ladderSearch) find(ctx context.Context, letters int, target ladderTarget, history ladderHistory) (_ Ladder, found bool, err error) {
	if s.decks[letters] == nil {
		if s.decks[letters], err = newDeck(ctx, s.filter, letters, s.solver.flex); err != nil {
			return Ladder{}, false, err
		}
	}
	solves := 0
	for from, to := range s.decks[letters].pairs(ctx, s.random, target, history) {
		l, err := s.solver.between(ctx, from, to)
		if err != nil {
			return Ladder{}, false, err
		}
		// With flex, words longer or shorter than the graph's may cut the par.
		if l.ParSteps() >= target.minPar && s.filter.allowsAll(l.Best) && !slices.ContainsFunc(l.Par, history.isOverused) {
			return l, true, nil
		}
		if solves++; solves == maxSolves {
			break
		}
	}
	return Ladder{}, false, nil
}
