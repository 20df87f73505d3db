package privatehunt

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const usualLetters = 4

// Examples implements [rules.OnRequest].
func (ruleSet) Examples() []string {
	return []string{"easy", "hard", "5x5", "3 letters", boards.OwnExample}
}

// Make implements [rules.OnRequest].
func (ruleSet) Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	forChannels := []option.Option{option.Duration(new(time.Duration)), option.Word("secret", new(bool))}
	made, line, err := boards.Make(ctx, lex, order, usualLetters, forChannels...)
	if err := cmp.Or(err, line.Refuse("option.for_channels", forChannels...)); err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(made, line)
}

// MakeDaily implements [rules.ByDate].
func (ruleSet) MakeDaily(ctx context.Context, lex *lexicon.Lexicon, order rules.DailyOrder) (json.RawMessage, error) {
	return rules.MakeDaily(ctx, lex, order, puzzle.RecentDays, puzzle.DailyHunt)
}
