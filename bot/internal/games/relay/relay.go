// Package relay is the game in which a channel builds one ladder, a word each.
package relay

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// TurnWait is how long the last mover leaves the next word to others.
const TurnWait = 30 * time.Second

var ruleSet = rules.Set{Name: "relay", Start: newPosition, Make: ladders.MakeTimed, Examples: ladders.TimedExamples}

func newPosition(encoded json.RawMessage) (rules.Position, error) {
	var stored ladders.Timed
	err := json.Unmarshal(encoded, &stored)
	return &position{team: ladders.Attempt{Puzzle: stored.Ladder, Shared: true}, length: cmp.Or(stored.Duration, option.MaxDuration)}, err
}

// State is the team's ladder, which everyone sees alike.
type State struct{ ladders.Attempt }

// Overview is the team's ladder, and who built it.
type Overview struct {
	ladders.Attempt
	Builders []Builder
	// LastMove is the latest guess or undo. It has no player before the first.
	LastMove rules.Move
}

// Builder is a player with words in the ladder.
type Builder struct {
	Player rules.Player
	Words  []string
}
