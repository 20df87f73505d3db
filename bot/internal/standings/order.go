package standings

import (
	"cmp"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/store"
)

// Factor is something that can separate equal points. Factors combine with |.
type Factor uint8

// The factors, in the order in which they count. None is speed, since people wake at different times,
// and none is steps under par, since any solver gives those.
const (
	ByHints Factor = 1 << iota
	ByOriginality
)

// Place is a line of a table.
type Place struct {
	store.Total
	// Rank counts from 1. Those whom nothing separates share one.
	Rank int
	// Best is the points of the best days in a season's table, which it is ranked by. The tie-breaks are then those days' too.
	Best int
	// Decided holds what separates this player from the neighbours who have equal points.
	Decided Factor
}

// compare returns a negative number if a is the better, and the factor that decided, if any did.
func compare(a, b store.Total) (order int, decided Factor) {
	switch {
	case a.Points != b.Points:
		return b.Points - a.Points, 0
	case a.Hints != b.Hints:
		return a.Hints - b.Hints, ByHints
	case a.Originality != b.Originality:
		return b.Originality - a.Originality, ByOriginality
	}
	return 0, 0
}

// order ranks totals, best first.
func order(totals []store.Total) []Place {
	slices.SortFunc(totals, func(a, b store.Total) int {
		order, _ := compare(a, b)
		return cmp.Or(order, cmp.Compare(a.User, b.User))
	})
	places := make([]Place, len(totals))
	// Those from shared on have one rank, and so need the same reason for it.
	shared := 0
	for i, total := range totals {
		places[i] = Place{Total: total, Rank: i + 1}
		if i == 0 {
			continue
		}
		order, decided := compare(totals[i-1], total)
		if order == 0 {
			places[i].Rank, places[i].Decided = places[i-1].Rank, places[i-1].Decided
			continue
		}
		for ; shared < i; shared++ {
			places[shared].Decided |= decided
		}
		places[i].Decided = decided
	}
	return places
}

// RankResults ranks attempts at one puzzle, each by a different player.
func RankResults(results []store.Attempt) []Place {
	var totals []store.Total
	for _, a := range rated(results) {
		totals = append(totals, store.Total{User: a.User, Points: a.Points, TieBreaks: a.TieBreaks})
	}
	return order(totals)
}
