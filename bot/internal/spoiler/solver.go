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

// Touched is a live daily, week's puzzle or challenge that a solver's answer touches.
type Touched struct {
	round.Ref
	Group chat.ID
}

// Ruling says what may become of a solver's answer. The zero value lets it be public.
type Ruling struct {
	// Touched holds the rounds that keep the answer private, those of the request's own group first.
	Touched []Touched
	// Unfinished holds those of them in which the player is still ranked and has moves to make.
	Unfinished []Touched
	// Live holds the subjects of all the live rounds.
	Live []rules.Subject
}

// CheckSolver rules on a solver's answer to a request. If that would give away a
// channel's game, the error is a mistake.
func (g *Guard) CheckSolver(ctx context.Context, request scope.Request, asked rules.Subject) (ruling Ruling, err error) {
	spoiled, err := g.find(ctx, request.Scope, request.User, noting(&ruling.Live, newSubject(asked).touches))
	if err == nil {
		err = g.checkLeagues(ctx, request, spoiled)
	}
	for _, other := range spoiled {
		if other.Mode == round.Channel && InOtherChannel(other.group, request.Group) {
			return Ruling{}, reason.Mistake(reason.Reason{Code: "spoiler.refused_channel"})
		} else if other.Mode == round.Channel {
			return Ruling{}, reason.Mistake(reason.Reason{Code: "spoiler.game", Game: other.Name, At: other.deadline})
		}
		touched := Touched{other.Ref, other.group}
		ruling.Touched = append(ruling.Touched, touched)
		atStake, readErr := g.atStake(ctx, request, other)
		err = cmp.Or(err, readErr)
		if atStake || readErr != nil {
			ruling.Unfinished = append(ruling.Unfinished, touched)
		}
	}
	return ruling, err
}

// atStake reports whether the sender of a request can still earn a ranked result in a round.
func (g *Guard) atStake(ctx context.Context, request scope.Request, l live) (bool, error) {
	there, err := g.in(ctx, request, l.group)
	if err != nil || l.Mode == round.Daily && (there.Scope.OpenDay() == nil || !l.is(there.Scope, round.DailyRef(there.Scope.Latest.Date, l.Name))) {
		return false, err
	}
	p, err := g.Rounds.For(there).Peek(ctx, l.Ref)
	return !p.Outcome.Finished && !p.Day.Unranked && !p.Casual.Unranked, err
}

// in returns a request as if it had been made in a group.
func (g *Guard) in(ctx context.Context, request scope.Request, group chat.ID) (_ scope.Request, err error) {
	if group != request.Group {
		request.Group = group
		request.Scope, err = g.Scope(ctx, group, request.User)
	}
	return request, err
}

// Unrank takes the sender out of the ranking of some rounds, since they chose to see an
// answer. For a daily, that is the ranking of its whole day. Each round has a transaction of its own.
func (g *Guard) Unrank(ctx context.Context, request scope.Request, rounds []Touched) error {
	for _, touched := range rounds {
		there, err := g.in(ctx, request, touched.Group)
		if err != nil {
			return err
		}
		if err := there.Scope.Update(ctx, func(tx *store.Tx) error { return g.unrank(tx, request.User, touched.Ref) }); err != nil {
			return err
		}
	}
	return nil
}

func (g *Guard) unrank(tx *store.Tx, user chat.ID, ref round.Ref) error {
	if ref.Mode == round.Weekly {
		return tx.SpoilCasual(ref.ID, ref.Name, user, g.Now())
	}
	if ref.Mode == round.Challenge {
		return errors.Join(tx.SpoilCasual(ref.ID, ref.Name, user, g.Now()), tx.Wake(store.ChallengeTask, ref.ID, g.Now()))
	}
	day, err := tx.LiveDay(g.Now())
	if day == nil || day.Date != ref.Date() {
		return err
	}
	return tx.SpoilAttempts(user, *day)
}
