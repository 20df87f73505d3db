package trial

import (
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/solver/ladder"
)

// guardPhrase starts the spoiler guard's answers.
const guardPhrase = "That would give away"

// livePuzzle is a puzzle that the spoiler guard protects for a time.
type livePuzzle struct {
	ends [2]string
	// tiles is set in place of ends for a themed board.
	tiles [][]string
	// A zero time leaves that side open.
	from, until time.Time
}

// laddersIn returns the puzzles that a position or a post sets.
func laddersIn(text string, from time.Time) (ladders []livePuzzle) {
	for _, task := range ladderTask.FindAllStringSubmatch(text, -1) {
		ladders = append(ladders, livePuzzle{ends: [2]string{strings.ToLower(task[1]), strings.ToLower(task[2])}, from: from})
	}
	return ladders
}

// guards reports whether the guard may hold back the answer to a question that was in hand between
// two times. It may if the two ladders share an end, or if an answer comes within a step of both live ends.
// It may hold back a board that is a piece of a themed one.
func (l livePuzzle) guards(c command, sent, answered time.Time) bool {
	if answered.Before(l.from) || !l.until.IsZero() && sent.After(l.until) {
		return false
	}
	if l.tiles != nil || c.ladder == nil {
		return isPieceOf(c.board, l.tiles)
	}
	q := *c.ladder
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
