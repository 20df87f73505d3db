package spoiler

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// CheckNewRound returns a mistake if starting a round on a position would spoil a live puzzle.
// The command is what follows /play, such as "solo hunt".
func (g *Guard) CheckNewRound(ctx context.Context, sc *scope.Scope, mode round.Mode, command string, position rules.Position) error {
	own := newSubject(position.Subject())
	near, err := g.find(ctx, sc, func(other subject) bool { return own.touches(other) || other.reveals(own) })
	for _, other := range near {
		overlaps := own.overlaps(newSubject(other.position.Subject()))
		switch {
		case other.Mode == round.Daily && (overlaps || mode != round.Solo):
			return reason.Mistake(reason.Reason{Code: "play.spoils_daily", Detail: command})
		case overlaps && other.Mode == round.Challenge:
			return reason.Mistake(reason.Reason{Code: "play.spoils_challenge", At: other.deadline, Distant: true, Detail: command})
		case overlaps && (mode != round.Channel || !canShare(position, other.position)):
			return reason.Mistake(reason.Reason{Code: "play.spoils_game", Game: other.Name, At: other.deadline, Detail: command})
		}
	}
	return err
}

// canShare reports whether two games can be played on one puzzle. They cannot if the bot
// posts the moves of either, or if just one of them takes guesses in public.
func canShare(a, b rules.Position) bool {
	_, aTells := a.(rules.Narrator)
	_, bTells := b.(rules.Narrator)
	return !aTells && !bTells && a.Terms().Open == b.Terms().Open
}
