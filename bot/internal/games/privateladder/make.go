package privateladder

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

// MakeDaily implements [rules.ByDate].
func (ruleSet) MakeDaily(ctx context.Context, lex *lexicon.Lexicon, order rules.DailyOrder) (json.RawMessage, error) {
	return rules.MakeDaily(ctx, lex, order, puzzle.RememberedDays, puzzle.DailyLadder)
}

// Examples implements [rules.OnRequest].
func (ruleSet) Examples() []string { return []string{"easy", "hard", "5 letters", "flex", "lead gold"} }

// Make implements [rules.OnRequest].
func (ruleSet) Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	duration := option.Duration(new(time.Duration))
	made, line, err := ladders.Make(ctx, lex, order, duration)
	if err := cmp.Or(err, line.Refuse("option.for_channels", duration)); err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(made, line)
}
