package ladders

import (
	"cmp"
	"slices"
	"strings"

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

// RoutesTaken draws the ladders that reached the goal, with par and best. It returns
// nothing if there were none.
func RoutesTaken(s view.Scene, p puzzle.Ladder, attempts []Attempt) []chat.Block {
	taken := mergeRoutes(s, attempts)
	if len(taken) == 0 {
		return nil
	}
	labelled := view.Each(answersOf(s, p), func(a answer) chat.Route { return chat.Route{Words: a.words, Label: s.String(a.key + ".label")} })
	drawn := view.RouteMap(p.To, append(labelled, taken...))
	switch shown := len(drawn.Routes) - len(labelled); {
	case shown <= 0:
		return nil
	case shown < len(taken):
		drawn.Caption = s.String("routes.most_travelled", text.Count(shown), text.Number("total", len(taken)))
	case shown == 1:
		drawn.Caption = s.String("routes.same")
	default:
		drawn.Caption = s.String("routes.all", text.Count(shown))
	}
	return []chat.Block{drawn}
}

// mergeRoutes merges equal ladders, the most travelled first.
func mergeRoutes(s view.Scene, attempts []Attempt) (taken []chat.Route) {
	index := map[string]int{}
	for _, a := range attempts {
		path := a.Words()
		if !a.Solved() {
			continue
		}
		key := strings.Join(path, " ")
		if _, seen := index[key]; !seen {
			index[key] = len(taken)
			taken = append(taken, chat.Route{Words: path})
		}
		taken[index[key]].Weight++
	}
	taken = slices.DeleteFunc(taken, func(r chat.Route) bool {
		return !showableRoute(s, r.Words) || s.InPublic && s.Words.Abusive(r.Words...)
	})
	slices.SortStableFunc(taken, func(a, b chat.Route) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(len(a.Words), len(b.Words)))
	})
	return taken
}
