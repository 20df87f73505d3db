package privatehunt

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const usualLetters = 4

func makePuzzle(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	forChannels := []option.Option{option.Duration(new(time.Duration)), option.Word("secret", new(bool))}
	made, line, err := boards.Make(ctx, lex, order, usualLetters, forChannels...)
	if err := cmp.Or(err, line.Refuse("option.for_channels", forChannels...)); err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(made, line)
}
