package spoiler

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Ruling says what may become of a solver's answer. The zero value lets it be public.
type Ruling struct {
	// Touched holds the live dailies and challenges that the answer touches, which keep it private.
	Touched []round.Ref
	// Unfinished holds those of them in which the player is still ranked and has moves to make.
	Unfinished []round.Ref
}

// CheckSolver rules on a solver's answer to a request. If that would give away a
// channel's game, the error is a mistake.
func (g *Guard) CheckSolver(ctx context.Context, request scope.Request, asked rules.Subject) (ruling Ruling, err error) {
	spoiled, err := g.find(ctx, request.Scope, newSubject(asked).touches)
	for _, other := range spoiled {
		if other.Mode == round.Channel {
			return Ruling{}, reason.Mistake(reason.Reason{Code: "spoiler.game", Game: other.Name, At: other.deadline})
		}
		ruling.Touched = append(ruling.Touched, other.Ref)
		if other.foreign {
			continue
		}
		p, err := g.Rounds.For(request).Peek(ctx, other.Ref)
		if !p.Outcome.Finished && !p.Day.Unranked && !p.Casual.Unranked {
			ruling.Unfinished = append(ruling.Unfinished, other.Ref)
		}
		if err != nil {
			return ruling, err
		}
	}
	return ruling, err
}

// Unrank takes the sender out of the ranking of some rounds, since they chose to see an
// answer. For a daily, that is the ranking of its whole day.
func (g *Guard) Unrank(ctx context.Context, request scope.Request, refs []round.Ref) error {
	return request.Scope.Update(ctx, func(tx *store.Tx) (err error) {
		for _, ref := range refs {
			err = cmp.Or(err, g.unrank(tx, request.User, ref))
		}
		return err
	})
}

func (g *Guard) unrank(tx *store.Tx, user chat.ID, ref round.Ref) error {
	if ref.Mode == round.Challenge {
		return errors.Join(tx.SpoilCasual(ref.ID, ref.Name, user, g.Now()), tx.Wake(store.ChallengeTask, ref.ID, g.Now()))
	}
	day, err := tx.LiveDay(g.Now())
	if day == nil {
		return err
	}
	return tx.SpoilAttempts(user, *day)
}
