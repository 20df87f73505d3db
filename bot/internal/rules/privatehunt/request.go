package privatehunt

import (
	"cmp"
	"context"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/boards"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const usualLetters = 4

// Examples implements [rules.OnRequest].
func (Game) Examples() []string {
	return []string{"easy", "hard", "5x5", "3 letters", boards.OwnExample}
}

// Make implements [rules.OnRequest].
func (Game) Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	made, options, err := boards.Make(ctx, lex, order, usualLetters)
	if err := cmp.Or(err, options.CheckPrivate(order.Command)); err != nil {
		return rules.Setup{}, err
	}
	return rules.NewSetup(made, options)
}
