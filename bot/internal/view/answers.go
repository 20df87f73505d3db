package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
)

// answer is the par ladder or the best one.
type answer struct {
	key   string // of its entries in the catalogue
	words []string
}

// answersOf returns the par ladder, and the best one if it is shorter.
func (s scene) answersOf(p puzzle.Ladder) []answer {
	answers := []answer{{"ladder.par", p.Par}}
	if p.BestSteps() < p.ParSteps() {
		answers = append(answers, answer{"ladder.best", p.Best})
	}
	return slices.DeleteFunc(answers, func(a answer) bool { return !s.showableRoute(a.words) })
}

func (s scene) showableRoute(path []string) bool {
	return s.cleared && !slices.ContainsFunc(path[1:len(path)-1], func(w string) bool { return !s.showable(w) })
}

// ladderAnswers shows a puzzle's answers. One that is the ladder played, which may be nil, is not shown again.
func (s scene) ladderAnswers(p puzzle.Ladder, played []string) (blocks []chat.Block) {
	for _, a := range s.answersOf(p) {
		if slices.Equal(a.words, played) {
			blocks = append(blocks, s.Text(a.key+".played"))
		} else {
			blocks = append(blocks, s.Text(a.key+".shown", count(len(a.words)-1)), ladderBlock(s.words.Lexicon, a.words))
		}
	}
	return blocks
}
