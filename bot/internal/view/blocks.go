package view

import (
	"net/url"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// LadderBlock shows words as a ladder, with each step's new letter set apart and the rare words marked.
func LadderBlock(lex *lexicon.Lexicon, path []string) chat.Ladder {
	rungs := make([]chat.Rung, len(path))
	for i, w := range path {
		rungs[i] = step(path[max(i-1, 0)], w)
		if lex.Familiarity(w) >= lexicon.Uncommon {
			rungs[i].Rare, rungs[i].URL = true, Wiktionary(lex, w)
		}
	}
	return chat.Ladder{Rungs: rungs}
}

// step shows a word with the letter set apart that it has and previous lacks.
func step(previous, next string) chat.Rung {
	letters := []rune(strings.ToUpper(next))
	at, found := puzzle.NewLetter(previous, next)
	if !found {
		return chat.Rung{Head: string(letters)}
	}
	return chat.Rung{Head: string(letters[:at]), Changed: string(letters[at]), Tail: string(letters[at+1:])}
}

// Wiktionary returns the address of a word's entry.
func Wiktionary(lex *lexicon.Lexicon, entry string) string {
	if language, builtIn := lex.BuiltInLanguage(); builtIn {
		site := "https://" + language.Code() + ".wiktionary.org"
		if language.Code() == "en" {
			return site + "/wiki/" + url.PathEscape(entry)
		}
		// A search opens the word's page if there is one, which an inflection may lack.
		return site + "/w/index.php?search=" + url.QueryEscape(lex.Spelling(entry))
	}
	// Folding may have dropped a capital or an accent, which a search forgives.
	return "https://en.wiktionary.org/w/index.php?search=" + url.QueryEscape(entry)
}

// BoardBlock shows tiles, with the traces that have a path drawn on them.
func BoardBlock(tiles [][]string, traces ...grid.Trace) chat.Board {
	board := chat.Board{Tiles: Each(tiles, func(line []string) []string { return Each(line, strings.ToUpper) })}
	for _, trace := range traces {
		if len(trace.Path) > 0 {
			board.Traces = append(board.Traces, chat.Trace{Word: strings.ToUpper(trace.Word), Path: Cells(trace.Path)})
		}
	}
	return board
}

// KeyOf returns the tile or the key that adds some letters to a guess.
func KeyOf(letters string) chat.Key { return chat.Key{Shown: strings.ToUpper(letters), Typed: letters} }

// Cells converts a path for a block.
func Cells(path []grid.Cell) []chat.Cell {
	return Each(path, func(c grid.Cell) chat.Cell { return chat.Cell(c) })
}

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
