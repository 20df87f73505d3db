package standings

import (
	"cmp"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// puzzleKey names one of a group's dailies.
type puzzleKey struct {
	date calendar.Date
	kind string
}

// tally counts a puzzle's players, and who found each word.
type tally struct {
	players int
	finders map[string][]chat.ID
}

func tallies(attempts []store.Attempt) map[puzzleKey]*tally {
	all := map[puzzleKey]*tally{}
	for _, a := range attempts {
		key := puzzleKey{a.Date, a.Kind}
		if all[key] == nil {
			all[key] = &tally{finders: map[string][]chat.ID{}}
		}
		all[key].players++
		for _, word := range a.Finds {
			all[key].finders[word] = append(all[key].finders[word], a.User)
		}
	}
	return all
}

// originality is the percentage of a puzzle's other players who did not find a word.
func (t *tally) originality(word string) int {
	return 100 * (t.players - len(t.finders[word])) / max(t.players-1, 1)
}

// rated returns ranked attempts, each with the originality of its finds among them.
func rated(attempts []store.Attempt) []store.Attempt {
	counted, attempts := tallies(attempts), slices.Clone(attempts)
	for i, a := range attempts {
		attempts[i].Originality = 0
		for _, word := range a.Finds {
			attempts[i].Originality += counted[puzzleKey{a.Date, a.Kind}].originality(word)
		}
	}
	return attempts
}

// withOriginality completes totals with some of their attempts that may not have been rated.
func withOriginality(totals []store.Total, fresh []store.Attempt) []store.Total {
	unstored := map[chat.ID]int{}
	for i, a := range rated(fresh) {
		unstored[a.User] += a.Originality - fresh[i].Originality
	}
	for i := range totals {
		totals[i].Originality += unstored[totals[i].User]
	}
	return totals
}

// Find is a word of a puzzle, with those who found it.
type Find struct {
	Word, Game string
	Finders    []chat.ID
	// Missed counts the puzzle's other players.
	Missed int
}

// RarestFinds returns the words found from one date to another: those with the fewest
// finders first, then those that more others missed, and then the longest.
func RarestFinds(db store.Reader, from, to calendar.Date) ([]Find, error) {
	attempts, attemptsErr := db.RankedAttempts(from, to)
	removed, removedErr := removedFrom(db)
	var finds []Find
	for key, t := range tallies(attempts) {
		for word, finders := range t.finders {
			if !slices.ContainsFunc(finders, removed) {
				finds = append(finds, Find{word, key.kind, finders, t.players - len(finders)})
			}
		}
	}
	slices.SortFunc(finds, func(a, b Find) int {
		return cmp.Or(len(a.Finders)-len(b.Finders), b.Missed-a.Missed, utf8.RuneCountInString(b.Word)-utf8.RuneCountInString(a.Word),
			cmp.Compare(a.Word, b.Word), cmp.Compare(a.Finders[0], b.Finders[0]))
	})
	return finds, errors.Join(attemptsErr, removedErr)
}
