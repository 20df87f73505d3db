package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules/ladders"
)

// routesTaken draws the ladders that reached the goal, with par and best. It returns
// nothing if there were none.
func (s scene) routesTaken(p puzzle.Ladder, attempts []ladders.Attempt) []chat.Block {
	taken := s.mergeRoutes(attempts)
	if len(taken) == 0 {
		return nil
	}
	var labelled []chat.Route
	for _, a := range s.answersOf(p) {
		labelled = append(labelled, chat.Route{Words: a.words, Label: s.String(a.key + ".label")})
	}
	drawn := routeMap(p.To, append(labelled, taken...))
	switch shown := len(drawn.Routes) - len(labelled); {
	case shown <= 0:
		return nil
	case shown < len(taken):
		drawn.Caption = s.String("routes.most_travelled", count(shown), number("total", len(taken)))
	case shown == 1:
		drawn.Caption = s.String("routes.same")
	default:
		drawn.Caption = s.String("routes.all", count(shown))
	}
	return []chat.Block{drawn}
}

// mergeRoutes merges equal ladders, the most travelled first.
func (s scene) mergeRoutes(attempts []ladders.Attempt) (taken []chat.Route) {
	index := map[string]int{}
	for _, a := range attempts {
		path := a.Words()
		if !a.Solved() || !s.showableRoute(path) {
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

// routeMap takes routes in order of importance, and maps those that leave it legible.
func routeMap(goal string, routes []chat.Route) chat.RouteMap {
	drawn := chat.RouteMap{Goal: strings.ToUpper(goal)}
	var rows [chat.RouteMapRows]mapRow
	for _, route := range routes {
		path := make([]string, len(route.Words))
		for i, w := range route.Words {
			path[i] = strings.ToUpper(w)
		}
		if next, fits := withRoute(rows, path); fits {
			rows, route.Words = next, path
			drawn.Routes = append(drawn.Routes, route)
		}
	}
	return drawn
}

// mapRow holds a row's words and the lines that lead down to them.
type mapRow struct{ words, lines []string }

func withRoute(rows [chat.RouteMapRows]mapRow, path []string) (_ [chat.RouteMapRows]mapRow, fits bool) {
	const maxLines = 2 * chat.RouteMapWidth
	if len(path) > len(rows) {
		return rows, false
	}
	for i := 1; i < len(path); i++ {
		r := &rows[i]
		r.words, r.lines = withItem(r.words, path[i]), withItem(r.lines, path[i-1]+" "+path[i])
		if len(r.words) > chat.RouteMapWidth || len(r.lines) > maxLines {
			return rows, false
		}
	}
	return rows, true
}

func withItem(set []string, item string) []string {
	if slices.Contains(set, item) {
		return set
	}
	return append(slices.Clip(set), item)
}
