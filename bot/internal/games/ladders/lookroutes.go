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
		if !a.Solved() || !showableRoute(s, path) {
			continue
		}
		key := strings.Join(path, " ")
		if _, seen := index[key]; !seen {
			index[key] = len(taken)
			taken = append(taken, chat.Route{Words: path})
		}
		taken[index[key]].Weight++
	}
	slices.SortStableFunc(taken, func(a, b chat.Route) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(len(a.Words), len(b.Words)))
	})
	return taken
}
