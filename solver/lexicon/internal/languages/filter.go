package main

import (
	"path"
	"slices"
	"strings"
)

// verdict is what the filter makes of a word.
type verdict int

const (
	clean verdict = iota
	crude
	refused
)

// judge refuses the inflections of a refused word too. One that is also a form of
// an innocent word is only crude.
func (l labels) judge(folded string, w *word) verdict {
	isInnocent := func(lemma string) bool { return !l.refused[lemma] && lemma != folded }
	switch matched, spared := l.matchStems(folded); {
	case spared || l.everyday[folded]:
		return clean
	case l.crude[folded]:
		return crude
	case matched || l.refused[folded]:
		return refused
	case l.refused.hasAny(w.lemmas) && !slices.ContainsFunc(w.lemmas, isInnocent):
		return refused
	case l.refused.hasAny(w.lemmas) || l.crude.hasAny(w.lemmas):
		return crude
	}
	return clean
}

func (l labels) matchStems(folded string) (matched, spared bool) {
	for _, stem := range l.stems {
		pattern, spares := strings.CutPrefix(stem, "!")
		if found, err := path.Match(pattern, folded); found && err == nil {
			matched, spared = matched || !spares, spared || spares
		}
	}
	return matched, spared
}
