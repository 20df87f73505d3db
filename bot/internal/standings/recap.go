package standings

import (
	"maps"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// podiumPlaces is how many stand on a podium, unless ties crowd it.
const podiumPlaces = 3

// Recap returns the best players and the finds, the rarest first, among all the attempts of a closed date.
// A place has only its points, its stars and its tie-breaks.
func Recap(db store.Reader, attempts []store.Attempt) (podium []Place, finds []Find, _ error) {
	removed, err := removedFrom(db)
	attempts = slices.DeleteFunc(slices.Clone(attempts), func(a store.Attempt) bool { return a.Spoiled || len(a.Moves) == 0 })
	for key, t := range tallies(attempts) {
		for word, finders := range t.finders {
			if !slices.ContainsFunc(finders, removed) {
				finds = append(finds, Find{word, key.kind, finders, t.players - len(finders)})
			}
		}
	}
	slices.SortFunc(finds, rarerFirst)

	byUser := map[chat.ID]store.Total{}
	for _, a := range rated(attempts) {
		total := plus(byUser[a.User], store.Total{Points: a.Points, TieBreaks: a.TieBreaks})
		total.User = a.User
		if a.AgainstPar && a.OverPar < 0 {
			total.AgainstPar[0]++
		}
		byUser[a.User] = total
	}
	totals := slices.DeleteFunc(slices.Collect(maps.Values(byUser)), func(t store.Total) bool { return t.Points == 0 || removed(t.User) })
	return slices.DeleteFunc(order(totals), func(p Place) bool { return p.Rank > podiumPlaces }), finds, err
}
