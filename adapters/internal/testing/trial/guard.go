package trial

import (
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/solver/ladder"
)

// guardPhrase starts the spoiler guard's answers.
const guardPhrase = "That would give away"

// liveLadder is a puzzle that the spoiler guard protects for a time.
type liveLadder struct {
	ends [2]string
	// A zero time leaves that side open.
	from, until time.Time
}

// laddersIn returns the puzzles that a position or a post sets.
func laddersIn(text string, from time.Time) (ladders []liveLadder) {
	for _, task := range ladderTask.FindAllStringSubmatch(text, -1) {
		ladders = append(ladders, liveLadder{ends: [2]string{strings.ToLower(task[1]), strings.ToLower(task[2])}, from: from})
	}
	return ladders
}

// guards reports whether the guard may hold back the answer to a question that was in hand between
// two times. It may if the two ladders share an end, or if an answer comes within a step of both live ends.
func (l liveLadder) guards(q ladder.Query, sent, answered time.Time) bool {
	if answered.Before(l.from) || !l.until.IsZero() && sent.After(l.until) {
		return false
	}
	if slices.Contains(l.ends[:], q.From) || slices.Contains(l.ends[:], q.To) {
		return true
	}
	// The bot may add a ladder in everyday words to its answer.
	shortest, everyday := solveLadder(q), solveLadder(ladder.Query{From: q.From, To: q.To, Everyday: true})
	return slices.ContainsFunc(append(shortest.Paths, shortest.Path, everyday.Path), func(path []string) bool {
		return comesNear(path, l.ends[0]) && comesNear(path, l.ends[1])
	})
}

func comesNear(path []string, end string) bool {
	return slices.ContainsFunc(path, func(word string) bool { return word == end || ladder.IsStep(word, end, false) })
}
