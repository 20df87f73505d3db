package boardtext

import (
	"slices"
	"strings"
)

// spelling is one way to take the marks that may be tiles or chat markup, and the letters QU.
type spelling struct {
	text    string
	joinsQu bool
	cost    cost
}

var (
	boldPair   = pattern(`(^|[^\pL*])\*{1,3}([^\s*,/|;][^*\n]*?)\*{1,3}($|[^\pL*])`)
	boldWhole  = pattern(`(?s)^\s*\*+([^\s*].*[^\s*])\*+(\s*$|\s+\pL)`)
	outerMarks = pattern(`(^|[^\pL\pM*_])[*_]+|[*_]+($|[^\pL\pM*_])`)
	capitalQu  = pattern(`\p{Lu}Qu|Qu\p{Lu}`)
	quInRun    = pattern(`(?i)\pLqu|qu\pL`)
)

// spellings prefers bold to blanks for asterisks in pairs, and holes to italics for underscores.
func spellings(text string) []spelling {
	all := []spelling{{text: text}}
	add := func(other string, c cost) {
		if !slices.ContainsFunc(all, func(s spelling) bool { return s.text == other }) {
			all = append(all, spelling{text: other, cost: c})
		}
	}
	if strings.Contains(text, "*") {
		// Two pairs may share the character between them, so one pass takes only every second.
		add(boldPair().ReplaceAllString(boldPair().ReplaceAllString(text, "$1$2$3"), "$1$2$3"), 0)
		if len(all) == 1 || strings.Contains(all[1].text, "\n") {
			add(boldWhole().ReplaceAllString(text, "$1$2"), 0)
		}
		all[0].cost = (markup + markup.when(strings.Contains(text, "**"))).when(len(all) > 1)
	}
	if strings.ContainsAny(text, "*_") {
		add(outerMarks().ReplaceAllString(text, "$1$2"), markup)
	}
	if !strings.Contains(strings.ToLower(text), "qu") || !quInRun().MatchString(text) {
		return all
	}
	isMarked := capitalQu().MatchString(text)
	for i, s := range all {
		all[i].cost += markup.when(isMarked)
		all = append(all, spelling{s.text, true, s.cost + markup.when(!isMarked)})
	}
	return all
}
