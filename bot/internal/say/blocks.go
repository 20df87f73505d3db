package say

import (
	"net/url"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Ladder shows words as a ladder, with each step's new letter set apart and
// the rare words marked.
func Ladder(lex *lexicon.Lexicon, words []string) chat.Ladder {
	rungs := make([]chat.Rung, len(words))
	for i, word := range words {
		rungs[i] = Step(words[max(i-1, 0)], word)
		if lex.Familiarity(word) >= lexicon.Uncommon {
			rungs[i].Rare, rungs[i].URL = true, Wiktionary(lex, word)
		}
	}
	return chat.Ladder{Rungs: rungs}
}

// Step shows word with the letter set apart that it has and previous lacks.
func Step(previous, word string) chat.Rung {
	before, letters := []rune(strings.ToUpper(previous)), []rune(strings.ToUpper(word))
	same := 0
	for same < min(len(before), len(letters)) && before[same] == letters[same] {
		same++
	}
	if len(letters) < len(before) || same == len(letters) {
		return chat.Rung{Head: string(letters)}
	}
	return chat.Rung{Head: string(letters[:same]), Changed: string(letters[same]), Tail: string(letters[same+1:])}
}

// Wiktionary returns the address of a word's entry.
func Wiktionary(lex *lexicon.Lexicon, word string) string {
	if lex.BuiltIn() {
		return "https://en.wiktionary.org/wiki/" + url.PathEscape(word)
	}
	// Folding may have dropped a capital or an accent, which a search forgives.
	return "https://en.wiktionary.org/w/index.php?search=" + url.QueryEscape(word)
}

// Board shows tiles, with the traces that have a path drawn on them.
func Board(tiles [][]string, traces ...grid.Trace) chat.Board {
	board := chat.Board{Tiles: make([][]string, len(tiles))}
	for r, row := range tiles {
		for _, tile := range row {
			board.Tiles[r] = append(board.Tiles[r], strings.ToUpper(tile))
		}
	}
	for _, trace := range traces {
		path := make([]chat.Cell, len(trace.Path))
		for i, cell := range trace.Path {
			path[i] = chat.Cell{Row: cell.Row, Col: cell.Col}
		}
		if len(path) > 0 {
			board.Traces = append(board.Traces, chat.Trace{Word: strings.ToUpper(trace.Word), Path: path})
		}
	}
	return board
}

// RouteMap takes routes in order of importance, maps those that leave it
// legible, and says how many that was. The caption is the caller's to write.
func RouteMap(goal string, routes []chat.Route) (routeMap chat.RouteMap, shown int) {
	routeMap.Goal = strings.ToUpper(goal)
	var rows [chat.RouteMapRows]mapRow
	for _, route := range routes {
		words := make([]string, len(route.Words))
		for i, word := range route.Words {
			words[i] = strings.ToUpper(word)
		}
		if next, fits := withRoute(rows, words); fits {
			rows, route.Words = next, words
			routeMap.Routes = append(routeMap.Routes, route)
		}
	}
	return routeMap, len(routeMap.Routes)
}

// mapRow holds a row's words and the lines that lead down to them.
type mapRow struct{ words, lines []string }

func withRoute(rows [chat.RouteMapRows]mapRow, words []string) (_ [chat.RouteMapRows]mapRow, fits bool) {
	const mostLines = 2 * chat.RouteMapWidth
	if len(words) > len(rows) {
		return rows, false
	}
	for i := 1; i < len(words); i++ {
		row := &rows[i]
		row.words, row.lines = withItem(row.words, words[i]), withItem(row.lines, words[i-1]+" "+words[i])
		if len(row.words) > chat.RouteMapWidth || len(row.lines) > mostLines {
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
