package puzzle

import (
	"context"
	"slices"
	"unicode/utf8"
)

// graph joins well-known words that are a step apart. The solver answers for one
// pair of words; choosing a puzzle needs the par from one word to all others.
//
// Words meet in gaps: "cold" and "cord" both fill "co_d". Going through gaps
// keeps a search linear however many words fill one.
type graph struct {
	words   []string
	askable []bool  // by word: whether a par ladder may use it
	gapsOf  [][]int // by word
	fillers [][]int // by gap

	// Scratch space for reach, all zero between calls.
	wordRoutes, gapRoutes []int
}

type gap struct{ before, after string }

// newGraph links the well-known words of a length. With flex it takes in those one
// letter shorter and longer too.
func newGraph(ctx context.Context, filter wordFilter, letters int, flex bool) (*graph, error) {
	lengths := []int{letters}
	if flex {
		lengths = append(lengths, letters-1, letters+1)
	}
	g := &graph{}
	for _, length := range lengths {
		for word := range filter.lex.Words(length) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if filter.isWellKnown(word) {
				g.words, g.askable = append(g.words, word), append(g.askable, filter.canAsk(word))
			}
		}
	}
	g.gapsOf = make([][]int, len(g.words))
	g.fillers = make([][]int, 0, len(g.words)*letters)
	gapIDs := make(map[gap]int, cap(g.fillers))
	for id, word := range g.words {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, hole := range gapsIn(word, flex) {
			gapID, seen := gapIDs[hole]
			if !seen {
				gapID = len(g.fillers)
				gapIDs[hole] = gapID
				g.fillers = append(g.fillers, nil)
			}
			g.fillers[gapID] = append(g.fillers[gapID], id)
		}
	}
	// Most gaps have one word, and so join none.
	g.fillers = slices.Clone(slices.DeleteFunc(g.fillers, func(fillers []int) bool { return len(fillers) == 1 }))
	for gapID, fillers := range g.fillers {
		for _, id := range fillers {
			g.gapsOf[id] = append(g.gapsOf[id], gapID)
		}
	}
	g.wordRoutes, g.gapRoutes = make([]int, len(g.words)), make([]int, len(g.fillers))
	return g, nil
}

// gapsIn returns the gaps that word fills with a letter and, with flex, those
// that it fills with nothing.
func gapsIn(word string, flex bool) []gap {
	gaps := make([]gap, 0, len(word))
	for i, letter := range word {
		gaps = append(gaps, gap{word[:i], word[i+utf8.RuneLen(letter):]})
		if flex {
			gaps = append(gaps, gap{word[:i], word[i:]})
		}
	}
	if flex {
		gaps = append(gaps, gap{word, ""})
	}
	return gaps
}
