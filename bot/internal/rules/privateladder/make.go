package privateladder

import (
	"context"
	"encoding/json"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// MakeDaily implements [rules.ByDate].
func (Game) MakeDaily(ctx context.Context, lex *lexicon.Lexicon, order rules.DailyOrder) (json.RawMessage, error) {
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
