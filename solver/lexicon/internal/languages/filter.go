package main

import "github.com/wordbot/wordbot/solver/lexicon/internal/packed"

// kind says what the labels make of a word. A label covers a base form's inflections
// too, but a form of both a refused word and an innocent one is only crude.
func (l labels) kind(folded string, w *word) packed.Kind {
	someRefused, allRefused := l.refused.hasLemma(folded, w)
	switch {
	case l.everyday.has(folded):
		return packed.Plain
	case l.crude.words[folded]:
		return packed.Crude
	case allRefused || l.refused.has(folded):
		return packed.Refused
	case someRefused || l.crude.covers(folded, w):
		return packed.Crude
	case l.grim.covers(folded, w):
		return packed.Grim
	}
	return packed.Plain
}
