// Package relay is the game in which a channel builds one ladder, a word each.
package relay

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// TurnWait is how long the last mover leaves the next word to others.
const TurnWait = 30 * time.Second

// ruleSet implements [rules.OnRequest].
type ruleSet struct{}

// stored is a relay's puzzle. Its field tags are a storage format.
type stored struct {
	Ladder   puzzle.Ladder `json:"ladder"`
	Duration time.Duration `json:"duration"`
}

// Name implements [rules.Set].
func (ruleSet) Name() string { return "relay" }

// Examples implements [rules.OnRequest].
func (ruleSet) Examples() []string { return ladders.Examples() }

// Make implements [rules.OnRequest].
func (ruleSet) Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	var duration time.Duration
	made, line, err := ladders.Make(ctx, lex, order, option.Duration(&duration))
	if err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(stored{made, cmp.Or(duration, option.MaxDuration)}, line)
}

// Start implements [rules.Set].
func (ruleSet) Start(encoded json.RawMessage) (rules.Position, error) {
	var s stored
	err := json.Unmarshal(encoded, &s)
	return &position{team: ladders.Attempt{Puzzle: s.Ladder, Shared: true}, length: s.Duration}, err
}

// State is the team's ladder, which everyone sees alike.
type State struct{ ladders.Attempt }

// Overview is the team's ladder, and who built it.
type Overview struct {
	ladders.Attempt
	Builders []Builder
}

// Builder is a player with words in the ladder.
type Builder struct {
	Player rules.Player
	Words  []string
}

// Line is a guess or an undo, with the ladder as it left it.
type Line struct {
	ladders.Attempt
	Move rules.Move
	// Went judges a guess.
	Went ladders.Progress
}
