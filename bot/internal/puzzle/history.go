package puzzle

import (
	"slices"
	"time"
	"unicode/utf8"
)

const (
	// RememberedDays is for how long a ladder's pair of ends stays away: two years.
	RememberedDays = 731
	// RecentDays is how far back a group's single words are counted.
	RecentDays = 60

	// The most days on which a word is asked for in any RecentDays+1. A year is six
	// such spans, so it has a rung at most 12 times and a word to find at most 30.
	maxRungUses, maxFindUses = 2, 5
)

// Dated is a group's puzzle of another date, which may be a later one.
type Dated[P any] struct {
	Date   time.Time
	Puzzle P
}

// within returns the puzzles that are no more than some days from a date.
func within[P any](past []Dated[P], days int, date time.Time) []Dated[P] {
	today := dayNumber(date)
	return slices.DeleteFunc(slices.Clone(past), func(p Dated[P]) bool {
		apart := dayNumber(p.Date) - today
		return max(apart, -apart) > days
	})
}

// ladderHistory is what a group's other ladders rule out. The zero value rules out nothing.
type ladderHistory struct {
	pairs    map[[2]string]bool
	ends     map[string]bool
	rungUses map[string]int
}

func newLadderHistory(past []Dated[Ladder], date time.Time) ladderHistory {
	h := ladderHistory{map[[2]string]bool{}, map[string]bool{}, map[string]int{}}
	for _, p := range within(past, RememberedDays, date) {
		h.pairs[pairOf(p.Puzzle.From, p.Puzzle.To)] = true
	}
	for _, p := range within(past, RecentDays, date) {
		h.ends[p.Puzzle.From], h.ends[p.Puzzle.To] = true, true
		for _, word := range p.Puzzle.Par {
			h.rungUses[word]++
		}
	}
	return h
}

func pairOf(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

func (h ladderHistory) isOverused(word string) bool { return h.rungUses[word] >= maxRungUses }

func (h ladderHistory) allowsEnd(word string) bool { return !h.ends[word] && !h.isOverused(word) }

// fallbacks returns h, and then ever less of it for a dictionary that is too small.
func (h ladderHistory) fallbacks() []ladderHistory {
	if len(h.pairs) == 0 {
		return []ladderHistory{h}
	}
	return []ladderHistory{h, {pairs: h.pairs, ends: h.ends}, {pairs: h.pairs}, {}}
}

// overusedFinds returns the words that recent hunts have asked for often enough.
func overusedFinds(recent []Dated[Hunt]) map[string]bool {
	uses, overused := map[string]int{}, map[string]bool{}
	for _, p := range recent {
		for _, word := range p.Puzzle.Everyday {
			// A long word is what a board is remembered by, so once is enough.
			uses[word]++
			if uses[word] >= maxFindUses || utf8.RuneCountInString(word) >= longWord {
				overused[word] = true
			}
		}
	}
	return overused
}
