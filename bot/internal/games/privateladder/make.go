package privateladder

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func makePuzzle(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	duration := option.Duration(new(time.Duration))
	made, line, err := ladders.Make(ctx, lex, order, duration)
	if err := cmp.Or(err, line.Refuse("option.for_channels", duration)); err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(made, line)
}
