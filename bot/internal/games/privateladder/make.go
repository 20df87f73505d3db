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
	past, err := rules.DecodePast[puzzle.Ladder](ctx, order, puzzle.RememberedDays)
	if err != nil {
		return nil, err
	}
	made, err := puzzle.DailyLadder(ctx, lex, order.Seed, order.Date, past)
	if err != nil {
		return nil, err
	}
	return json.Marshal(made)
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
