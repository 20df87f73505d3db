package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	// maxSolves bounds the pairs of one target and length that may be solved and turned down.
	maxSolves = 200
	// shortlist is how many fitting ladders are compared, to take the one in the commonest words.
	shortlist = 5
)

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
		if s.decks[letters], err = deckOf(ctx, s.filter, letters, s.solver.flex); err != nil {
			return Ladder{}, false, err
		}
	}
	var fitting []Ladder
	solves := 0
	for from, to := range s.decks[letters].pairs(ctx, s.random, target, history) {
		if len(fitting) > 0 && fitting[len(fitting)-1].From == from {
			continue // ladders from one start share too many words to be a choice
		}
		l, err := s.solver.between(ctx, from, to)
		if err != nil {
			return Ladder{}, false, err
		}
		// With flex, words longer or shorter than the graph's may cut the par.
		if l.ParSteps() >= target.minPar && s.filter.allowsAll(l.Best) && !slices.ContainsFunc(l.Par, history.isOverused) {
			fitting = append(fitting, l)
		}
		solves++
		if solves == maxSolves || len(fitting) == shortlist {
			break
		}
	}
	if len(fitting) == 0 || ctx.Err() != nil {
		return Ladder{}, false, ctx.Err()
	}
	return slices.MinFunc(fitting, func(a, b Ladder) int { return cmp.Compare(s.meanTier(a.Par), s.meanTier(b.Par)) }), true, nil
}

// meanTier is lower for words that are better known.
func (s ladderSearch) meanTier(words []string) float64 {
	total := 0
	for _, word := range words {
		total += int(s.filter.lex.Familiarity(word))
	}
	return float64(total) / float64(len(words))
}
