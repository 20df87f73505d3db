package puzzle

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"unicode/utf8"
)

const (
	// maxStarts bounds the search for a pair in a dictionary that has none.
	maxStarts = 300
	// maxGoals keeps a start whose ladders are all turned down from using up the search.
	maxGoals = 4
)

// deck holds the words of one length that may start or end a ladder.
type deck struct {
	graph *graph
	ends  []int  // some of the graph's words
	isEnd []bool // the same, by word
}

// deckOf returns a deck that is the caller's own to shuffle and search.
func deckOf(ctx context.Context, filter wordFilter, letters int, flex bool) (*deck, error) {
	own, ok := unamended(filter.lex)
	if !ok || flex || own.dailyDecks[letters] == nil {
		return newDeck(ctx, filter, letters, flex)
	}
	shared, err := own.dailyDecks[letters]()
	if err != nil {
		return nil, err
	}
	g := *shared.graph
	g.wordRoutes, g.gapRoutes = slices.Clone(g.wordRoutes), slices.Clone(g.gapRoutes)
	return &deck{graph: &g, ends: slices.Clone(shared.ends), isEnd: shared.isEnd}, nil
}

func newDeck(ctx context.Context, filter wordFilter, letters int, flex bool) (*deck, error) {
	g, err := newGraph(ctx, filter, letters, flex)
	if err != nil {
		return nil, err
	}
	d := &deck{graph: g, isEnd: make([]bool, len(g.words))}
	for id, word := range g.words {
		if g.askable[id] && len(g.gapsOf[id]) > 0 && utf8.RuneCountInString(word) == letters && filter.isHeadword(word) {
			d.ends, d.isEnd[id] = append(d.ends, id), true
		}
	}
	return d, nil
}

// pairs yields, in random order, ends that meet a target and that the history
// allows. It stops early if ctx ends.
func (d *deck) pairs(ctx context.Context, random *rand.Rand, target ladderTarget, history ladderHistory) iter.Seq2[string, string] {
	return func(yield func(from, to string) bool) {
		starts := 0
		for start := range shuffled(random, d.ends) {
			from := d.graph.words[start]
			if !history.allowsEnd(from) {
				continue
			}
			starts++
			if starts > maxStarts || ctx.Err() != nil {
				return
			}
			goals := 0
			for goal := range shuffled(random, d.goals(start, target)) {
				to := d.graph.words[goal.word]
				if !history.allowsEnd(to) || history.pairs[pairOf(from, to)] {
					continue
				}
				if !yield(from, to) {
					return
				}
				goals++
				if goals == maxGoals {
					break
				}
			}
		}
	}
}

// goals returns the ends that meet a target from a start.
func (d *deck) goals(start int, target ladderTarget) []arrival {
	g := d.graph
	goals := slices.DeleteFunc(g.reach(start, target.maxPar, askableWords), func(at arrival) bool {
		return !d.isEnd[at.word] || !target.fits(g.words[start], g.words[at.word], at)
	})
	if !target.noShortcut || len(goals) == 0 {
		return goals
	}
	fewestSteps := make([]int, len(g.words))
	for _, at := range g.reach(start, target.maxPar, wellKnownWords) {
		fewestSteps[at.word] = at.steps
	}
	return slices.DeleteFunc(goals, func(at arrival) bool { return fewestSteps[at.word] < at.steps })
}
