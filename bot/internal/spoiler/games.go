package spoiler

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// CheckNewGame returns a mistake if starting the named game on a position would spoil a live puzzle.
func (g *Guard) CheckNewGame(ctx context.Context, group chat.ID, name string, position rules.Position) error {
	subject := position.Subject()
	dailies, err := g.liveDailies(ctx, group, func(live rules.Subject) bool { return touches(subject, live) })
	if len(dailies) > 0 {
		return reason.Mistake(reason.Reason{Code: "play.spoils_daily", Detail: name})
	}
	return err
}
