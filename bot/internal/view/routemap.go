package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// RouteMap takes routes in order of importance, and maps those that leave it legible.
func RouteMap(goal string, routes []chat.Route) chat.RouteMap {
	drawn := chat.RouteMap{Goal: strings.ToUpper(goal)}
	var rows [chat.RouteMapRows]mapRow
	for _, route := range routes {
		path := Each(route.Words, strings.ToUpper)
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
