package spoiler

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/ladder"
)

// subject is a [rules.Subject] that is ready to be compared with many others.
type subject struct {
	rules.Subject
	board board
}

func newSubject(s rules.Subject) subject { return subject{s, newBoard(s.Tiles)} }

// touches reports whether s is too close to a live puzzle to ask about: it shares
// an end, or its answer reveals that puzzle's.
func (s subject) touches(live subject) bool {
	return s.reveals(live) || slices.ContainsFunc(s.Ends, func(word string) bool { return slices.Contains(live.Ends, word) })
}

// reveals reports whether the answer to s holds most of the answer to live: it is
// a ladder that comes within a step of both ends, or much the same board.
func (s subject) reveals(live subject) bool {
	if len(live.Ends) == 0 {
		return s.board.holds(live.board)
	}
	return len(s.Ends) > 0 && slices.ContainsFunc(s.Solutions, func(solution []string) bool {
		comesNear := func(end string) bool { return anyNear(s.Ends, end) || anyNear(solution, end) }
		return comesNear(live.Ends[0]) && comesNear(live.Ends[1])
	})
}

// overlaps reports whether either answer reveals the other.
func (s subject) overlaps(live subject) bool { return s.reveals(live) || live.reveals(s) }

func anyNear(words []string, end string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return word == end || ladder.IsStep(word, end, false) })
}
