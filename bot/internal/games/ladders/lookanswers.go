package ladders

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// answer is the par ladder or the best one.
type answer struct {
	key   string // of its entries in the catalogue
	words []string
}

// answersOf returns the par ladder, and the best one if it is shorter.
func answersOf(s view.Scene, p puzzle.Ladder) []answer {
	answers := []answer{{"ladder.par", p.Par}}
	if p.BestSteps() < p.ParSteps() {
		answers = append(answers, answer{"ladder.best", p.Best})
	}
	return slices.DeleteFunc(answers, func(a answer) bool { return !showableRoute(s, a.words) })
}

func showableRoute(s view.Scene, path []string) bool {
	return s.Cleared && !slices.ContainsFunc(path[1:len(path)-1], func(w string) bool { return !s.Showable(w) })
}

// Answers shows a puzzle's answers. One that is the ladder played, which may be nil, is not shown again.
func Answers(s view.Scene, p puzzle.Ladder, played []string) (blocks []chat.Block) {
	for _, a := range answersOf(s, p) {
		if slices.Equal(a.words, played) {
			blocks = append(blocks, s.Text(a.key+".played"))
		} else {
			blocks = append(blocks, s.Text(a.key+".shown", text.Count(len(a.words)-1)), view.LadderBlock(s.Words.Lexicon, a.words))
		}
	}
	return blocks
}
