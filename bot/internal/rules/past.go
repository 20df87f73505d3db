package rules

import (
	"context"
	"encoding/json"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
)

// DecodePast returns an order's past puzzles from some days before its date on.
func DecodePast[P any](ctx context.Context, order DailyOrder, days int) ([]puzzle.Dated[P], error) {
	var decoded []puzzle.Dated[P]
	first := order.Date.AddDate(0, 0, -days)
	for _, past := range order.Past {
		if past.Date.Before(first) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		dated := puzzle.Dated[P]{Date: past.Date}
		if err := json.Unmarshal(past.Puzzle, &dated.Puzzle); err != nil {
			return nil, err
		}
		decoded = append(decoded, dated)
	}
	return decoded, nil
}
