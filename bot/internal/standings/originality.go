package standings

import (
	"cmp"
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

// soleFinds returns the words of ranked attempts that nobody else found in the same puzzle.
func soleFinds(attempts []store.Attempt) (finds []store.SoleFind) {
	for key, t := range tallies(attempts) {
		for word, finders := range t.finders {
			if len(finders) == 1 {
				finds = append(finds, store.SoleFind{Date: key.date, Kind: key.kind, Word: word, User: finders[0], Missed: t.players - 1})
			}
		}
	}
	return finds
}

// rarestFinds returns the sole finds from one date to another, the rarest first.
// It reads a date's attempts only if [Settle] has not saved its finds.
func rarestFinds(db store.Reader, from, to calendar.Date) (finds []Find, _ error) {
	removed, err := removedFrom(db)
	for date := from; date <= to && err == nil; date = date.Add(1) {
		var sole []store.SoleFind
		var saved bool
		if sole, saved, err = db.SoleFinds(date); err == nil && !saved {
			var attempts []store.Attempt
			attempts, err = db.RankedAttempts(date, date)
			sole = soleFinds(attempts)
		}
		for _, f := range sole {
			if !removed(f.User) {
				finds = append(finds, Find{f.Word, f.Kind, []chat.ID{f.User}, f.Missed})
			}
		}
	}
	slices.SortFunc(finds, rarerFirst)
	return finds, err
}

// rarerFirst orders finds by the fewest finders, then by the most others who missed them, and then by length.
func rarerFirst(a, b Find) int {
	return cmp.Or(len(a.Finders)-len(b.Finders), b.Missed-a.Missed, utf8.RuneCountInString(b.Word)-utf8.RuneCountInString(a.Word),
		cmp.Compare(a.Word, b.Word), cmp.Compare(a.Finders[0], b.Finders[0]))
}
