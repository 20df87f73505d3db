package privateladder

import (
	"context"
	"encoding/json"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// endRest is for how many days a word that was an end stays away.
const endRest = 60

// MakeDaily implements [rules.ByDate]. The generator avoids repeats by itself, until
// the dictionary changes under it, and so it is told which ends came up too lately.
func (Game) MakeDaily(ctx context.Context, lex *lexicon.Lexicon, order rules.DailyOrder) (json.RawMessage, error) {
	pairs, ends := map[[2]string]bool{}, map[string]bool{}
	for _, past := range order.Past {
		var l puzzle.Ladder
		if err := json.Unmarshal(past.Puzzle, &l); err != nil {
			return nil, err
		}
		pairs[[2]string{l.From, l.To}], pairs[[2]string{l.To, l.From}] = true, true
		if !past.Date.Before(order.Date.AddDate(0, 0, -endRest)) {
			ends[l.From], ends[l.To] = true, true
		}
	}
	taken := func(from, to string) bool { return pairs[[2]string{from, to}] || ends[from] || ends[to] }
	made, err := puzzle.DailyLadder(ctx, lex, order.Seed, order.Date, taken)
	if err != nil {
		return nil, err
	}
	return json.Marshal(made)
}
