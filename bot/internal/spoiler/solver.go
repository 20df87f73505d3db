package spoiler

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Ruling says what may become of a solver's answer. The zero value lets it be public.
type Ruling struct {
	// Daily, if set, is a live daily that the answer touches, which keeps it private.
	Daily *round.Ref
	// Unfinished is set if the player is still ranked in that daily and has moves to make.
	Unfinished bool
}

// CheckSolver rules on a solver's answer to a request. If that would give away a
// channel's game, the error is a mistake.
func (g *Guard) CheckSolver(ctx context.Context, request chat.Request, asked rules.Subject) (Ruling, error) {
	spoiled, err := g.find(ctx, request.Group, newSubject(asked).touches)
	if len(spoiled) == 0 {
		return Ruling{}, err
	}
	first := spoiled[0]
	if first.Mode != round.Daily {
		return Ruling{}, reason.Mistake(reason.Reason{Code: "spoiler.game", Game: first.Name, At: first.deadline})
	}
	p, err := g.Rounds.Peek(ctx, request, first.Ref)
	return Ruling{&first.Ref, !p.Outcome.Finished && !p.Day.Unranked}, err
}

// Unrank takes the sender out of the live day's ranking, since they chose to see an answer.
func (g *Guard) Unrank(ctx context.Context, request chat.Request) error {
	return g.Store.Update(ctx, request.Group, func(tx *store.Tx) error {
		day, err := tx.LiveDay(g.Now())
		if day == nil {
			return err
		}
		return tx.SpoilAttempts(request.User, *day)
	})
}
