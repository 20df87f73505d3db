package puzzle

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// shape is what a pair of ends should be like.
type shape struct {
	minPar, maxPar int
	// detour asks for a par above the number of letters that differ, so that
	// some step has to lead away from the goal.
	detour bool
	// polished asks for ends that look unalike and more than one par ladder, so
	// that par does not hang on thinking of one word.
	polished bool
}

const (
	polishedRoutes    = 2
	polishedDifferent = 3
)

func (s shape) fits(from, to string, at arrival) bool {
	if at.steps < s.minPar || at.steps > s.maxPar {
		return false
	}
	different := DifferentLetters(from, to)
	if s.detour && at.steps <= different {
		return false
	}
	return !s.polished || at.routes >= polishedRoutes && different >= polishedDifferent
}

// DifferentLetters compares two words of one length, place by place.
func DifferentLetters(a, b string) int {
	other, count := []rune(b), 0
	for i, letter := range []rune(a) {
		if letter != other[i] {
			count++
		}
	}
	return count
}

// deck holds the words of one length that may start or end a ladder.
type deck struct {
	graph *graph
	ends  []int  // the graph's words that are still in the deck
	holds []bool // the same, by word
}

// newDeck takes the linked everyday words of a length that pass keep.
func newDeck(ctx context.Context, lex *lexicon.Lexicon, letters int, flex bool, keep func(word string) bool) (*deck, error) {
	g, err := newGraph(ctx, lex, letters, flex)
	if err != nil {
		return nil, err
	}
	d := &deck{graph: g, holds: make([]bool, len(g.words))}
	for id, word := range g.words {
		if len(g.gapsOf[id]) > 0 && len([]rune(word)) == letters && keep(word) {
			d.ends, d.holds[id] = append(d.ends, id), true
		}
	}
	return d, nil
}

// discard takes words out of the deck. Ladders still pass through them.
func (d *deck) discard(words ...string) {
	d.ends = slices.DeleteFunc(d.ends, func(id int) bool {
		d.holds[id] = !slices.Contains(words, d.graph.words[id])
		return !d.holds[id]
	})
}

// pairs yields the ends of ladders of a shape in random order. It tries at most
// maxStarts starts, and stops early if ctx ends.
func (d *deck) pairs(ctx context.Context, random *rand.Rand, s shape, maxStarts int) iter.Seq2[string, string] {
	return func(yield func(from, to string) bool) {
		tried := 0
		for start := range shuffled(random, d.ends) {
			if tried++; tried > maxStarts || ctx.Err() != nil {
				return
			}
			from := d.graph.words[start]
			goals := slices.DeleteFunc(d.graph.reach(start, s.maxPar), func(at arrival) bool {
				return !d.holds[at.word] || !s.fits(from, d.graph.words[at.word], at)
			})
			for goal := range shuffled(random, goals) {
				if !yield(from, d.graph.words[goal.word]) {
					return
				}
			}
		}
	}
}

// shuffled yields items in random order, shuffling in place only as far as it is read.
func shuffled[T any](random *rand.Rand, items []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := range items {
			j := i + random.IntN(len(items)-i)
			items[i], items[j] = items[j], items[i]
			if !yield(items[i]) {
				return
			}
		}
	}
}
