// Package race is the game in which everyone builds the same ladder in private.
package race

import (
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// A race with no duration of its own lasts usualLength, or until lastCall after the first finish at par.
const usualLength, lastCall = 5 * time.Minute, time.Minute

var ruleSet = rules.Set{Name: "race", Start: newPosition, Make: ladders.MakeTimed, Examples: ladders.TimedExamples}

func newPosition(stored json.RawMessage) (rules.Position, error) {
	p := &position{}
	err := json.Unmarshal(stored, &p.puzzle)
	p.Fresh.Puzzle = p.puzzle.Ladder
	return p, err
}

// State is one player's ladder.
type State struct {
	ladders.Attempt
	// Place counts from 1 among the Finishers. It is 0 until the ladder is solved.
	Place, Finishers int
}

// Overview is how the race stands.
type Overview struct {
	ladders.Timed
	Players   int
	Finishers []Finisher // best first
}

// Subject implements [rules.State].
func (o Overview) Subject() rules.Subject { return ladders.Subject(o.Ladder) }

// Finisher is a player who reached the goal.
type Finisher struct {
	Player rules.Player
	ladders.Attempt
}

func (f Finisher) at() time.Time { return f.Steps[len(f.Steps)-1].At }
