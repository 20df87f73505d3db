package puzzle

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// manyRoutes is where counting routes stops.
const manyRoutes = 1000

// graph joins everyday words that are a step apart. The solver answers for one
// pair of words; choosing a puzzle needs the par from one word to all others.
//
// Words meet in gaps: "cold" and "cord" both fill "co_d". Going through gaps
// keeps a search linear however many words fill one.
type graph struct {
	words   []string
	gapsOf  [][]int // by word
	fillers [][]int // by gap

	// Scratch space for reach, all zero between calls.
	wordRoutes, gapRoutes []int
}

type gap struct{ before, after string }

// newGraph links the everyday words of a length. With flex it takes in those one
// letter shorter and longer too.
func newGraph(ctx context.Context, lex *lexicon.Lexicon, letters int, flex bool) (*graph, error) {
	lengths := []int{letters}
	if flex {
		lengths = append(lengths, letters-1, letters+1)
	}
	g := &graph{}
	for _, length := range lengths {
		g.words = slices.AppendSeq(g.words, lex.EverydayWords(length))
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
	for gapID, fillers := range g.fillers {
		if len(fillers) > 1 {
			for _, id := range fillers {
				g.gapsOf[id] = append(g.gapsOf[id], gapID)
			}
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

// arrival says how far away a word is, and by how many shortest routes.
type arrival struct{ word, steps, routes int }

// reach returns the words within maxSteps of start, nearest first.
func (g *graph) reach(start, maxSteps int) []arrival {
	found := []arrival{{word: start, routes: 1}}
	g.wordRoutes[start] = 1
	var opened []int
	// A count of -1 marks a word or gap as settled, so that no later step adds to it.
	for steps, doneWords, doneGaps := 1, 0, 0; steps <= maxSteps; steps++ {
		for _, from := range found[doneWords:] {
			g.wordRoutes[from.word] = -1
			for _, gapID := range g.gapsOf[from.word] {
				if addRoutes(&g.gapRoutes[gapID], from.routes) {
					opened = append(opened, gapID)
				}
			}
		}
		doneWords = len(found)
		for _, gapID := range opened[doneGaps:] {
			for _, word := range g.fillers[gapID] {
				if addRoutes(&g.wordRoutes[word], g.gapRoutes[gapID]) {
					found = append(found, arrival{word: word, steps: steps})
				}
			}
			g.gapRoutes[gapID] = -1
		}
		doneGaps = len(opened)
		for i := doneWords; i < len(found); i++ {
			found[i].routes = g.wordRoutes[found[i].word]
		}
	}
	for _, at := range found {
		g.wordRoutes[at.word] = 0
	}
	for _, gapID := range opened {
		g.gapRoutes[gapID] = 0
	}
	return found
}

// addRoutes adds to a count that is not settled, and reports whether these are
// its first routes.
func addRoutes(count *int, routes int) (first bool) {
	if *count < 0 {
		return false
	}
	first = *count == 0
	*count = min(*count+routes, manyRoutes)
	return first
}
