package round

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// scored returns an attempt with the points and the tie-breaks of an outcome. A word
// that the group's admin allowed breaks no tie, and nor does a hint in a puzzle without points.
func scored(a store.Attempt, outcome rules.Outcome, dictionary words.Dictionary) store.Attempt {
	a.Points, a.AgainstPar, a.OverPar = outcome.Points, outcome.AgainstPar, outcome.OverPar
	a.TieBreaks, a.Finds = store.TieBreaks{}, slices.DeleteFunc(slices.Clone(outcome.Finds), dictionary.Added)
	if outcome.Points > 0 {
		a.Hints = outcome.Hints
	}
	return a
}
