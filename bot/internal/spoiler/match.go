package spoiler

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/ladder"
)

// touches reports whether s is too close to a live puzzle to ask about: it shares
// an end, or its answer reveals that puzzle's.
func touches(s, live rules.Subject) bool {
	return reveals(s, live) || slices.ContainsFunc(s.Ends, func(word string) bool { return slices.Contains(live.Ends, word) })
}

// reveals reports whether the answer to s holds most of the answer to live: it is
// a ladder that comes within a step of both ends, or much the same board.
func reveals(s, live rules.Subject) bool {
	if len(live.Ends) == 0 {
		return sameBoard(s.Tiles, live.Tiles)
	}
	return len(s.Ends) > 0 && slices.ContainsFunc(s.Solutions, func(solution []string) bool {
		path := slices.Concat(s.Ends, solution)
		return comesNear(path, live.Ends[0]) && comesNear(path, live.Ends[1])
	})
}

func comesNear(path []string, end string) bool {
	return slices.ContainsFunc(path, func(word string) bool { return word == end || ladder.IsStep(word, end, false) })
}
