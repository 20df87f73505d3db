package spoiler

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// CheckNewGame returns a mistake if starting the named game on a position would spoil
// a live puzzle. Two games may share one, unless just one of them is played in public.
func (g *Guard) CheckNewGame(ctx context.Context, group chat.ID, name string, position rules.Position) error {
	subject := position.Subject()
	dailies, dailiesErr := g.liveDailies(ctx, group, func(live rules.Subject) bool { return touches(subject, live) })
	if len(dailies) > 0 {
		return reason.Mistake(reason.Reason{Code: "play.spoils_daily", Detail: name})
	}
	games, gamesErr := g.liveGames(ctx, group, func(live rules.Subject) bool { return reveals(subject, live) || reveals(live, subject) })
	for _, other := range games {
		if other.Open != position.Terms().Open {
			return reason.Mistake(reason.Reason{Code: "play.spoils_game", Game: other.Name, At: other.Deadline, Detail: name})
		}
	}
	return errors.Join(dailiesErr, gamesErr)
}
