package privateladder

import (
	"cmp"
	"context"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/ladders"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Examples implements [rules.OnRequest].
func (Game) Examples() []string { return []string{"easy", "hard", "5 letters", "flex", "lead gold"} }

// Make implements [rules.OnRequest].
func (Game) Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	made, options, err := ladders.Make(ctx, lex, order)
	if err := cmp.Or(err, options.CheckPrivate(order.Command)); err != nil {
		return rules.Setup{}, err
	}
	return rules.NewSetup(made, options)
}
