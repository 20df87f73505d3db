package ladders

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Timed is the puzzle of a channel's ladder game. Its field tags are a storage format.
type Timed struct {
	Ladder puzzle.Ladder `json:"ladder"`
	// Duration is zero if the starter left it to the game.
	Duration time.Duration `json:"duration,omitempty"`
}

// TimedExamples lists options that [MakeTimed] takes.
var TimedExamples = []string{"easy", "hard", "5 letters", "flex", "2m", "cold warm"}

// MakeTimed makes a [Timed] puzzle.
func MakeTimed(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	var duration time.Duration
	made, line, err := Make(ctx, lex, order, option.Duration(&duration))
	if err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(Timed{made, duration}, line)
}
