// Package race is the game in which everyone builds the same ladder in private.
package race

import (
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const usualLength, lastCall = 5 * time.Minute, time.Minute

// ruleSet implements [rules.OnRequest].
type ruleSet struct{}

// Puzzle is a race as it is stored. Its field tags are a storage format.
type Puzzle struct {
	Ladder puzzle.Ladder `json:"ladder"`
	// Duration is zero unless the starter gave one. Without it, the first finish
	// at par starts a last minute.
	Duration time.Duration `json:"duration,omitempty"`
}

// Name implements [rules.Set].
func (ruleSet) Name() string { return "race" }

// Examples implements [rules.OnRequest].
func (ruleSet) Examples() []string { return ladders.Examples() }

// Make implements [rules.OnRequest].
func (ruleSet) Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	var duration time.Duration
	made, line, err := ladders.Make(ctx, lex, order, option.Duration(&duration))
	if err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(Puzzle{made, duration}, line)
}

// Start implements [rules.Set].
func (ruleSet) Start(stored json.RawMessage) (rules.Position, error) {
	p := &position{}
	return p, json.Unmarshal(stored, &p.puzzle)
}

// State is one player's ladder.
type State struct {
	ladders.Attempt
	// Place counts from 1 among the Finishers. It is 0 until the ladder is solved.
	Place, Finishers int
}

// Overview is how the race stands.
type Overview struct {
	Puzzle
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
