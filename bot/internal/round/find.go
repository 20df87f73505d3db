package round

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Find returns the round that a move with no tag is meant for. If it returns two,
// the channel's game and then a daily, the player has to choose.
func (s *Service) Find(ctx context.Context, request chat.Request, verb rules.Verb) ([]Ref, error) {
	db := s.Store.Read(ctx, request.Group)
	game, gameErr := s.nearbyGame(ctx, db, request)
	daily, dailyErr := lastDaily(db, request)
	if err := errors.Join(gameErr, dailyErr); err != nil {
		return nil, err
	}
	if verb == rules.Guess && daily != nil && !daily.hidden {
		if daily, dailyErr = s.fittestDaily(ctx, db, request, daily); dailyErr != nil {
			return nil, dailyErr
		}
	}
	if verb == rules.Guess && game != nil && (daily != nil || !game.underway) {
		if err := errors.Join(s.tryGuess(ctx, request, game), s.tryGuess(ctx, request, daily)); err != nil {
			return nil, err
		}
	}
	if game != nil && !game.underway && !game.joined && game.fitting == 0 {
		game = nil
	}
	switch {
	case game != nil && daily != nil:
		return choose(*game, *daily, verb), nil
	case game != nil || daily != nil:
		return []Ref{cmp.Or(game, daily).Ref}, nil
	}
	return nil, reason.Mistake(reason.Reason{Code: NotPlaying})
}

// NotPlaying is the code of the mistake that [Service.Find] returns if there is no round.
const NotPlaying reason.Code = "move.not_playing"

// choose sends a move where it fits better, and otherwise where the player was last.
func choose(game, daily candidate, verb rules.Verb) []Ref {
	lastInGame := game.joined && game.activeAt.After(daily.activeAt)
	var toGame bool
	switch {
	case !game.underway && game.joined && !lastInGame:
		toGame = false
	case game.fitting != daily.fitting:
		toGame = game.fitting > daily.fitting
	case !game.underway:
		toGame = lastInGame
	case !daily.underway:
		toGame = true
	case game.fitting > 0 || verb != rules.Guess && !game.joined:
		return []Ref{game.Ref, daily.Ref}
	default:
		toGame = game.joined && !daily.activeAt.After(game.activeAt)
	}
	if toGame {
		return []Ref{game.Ref}
	}
	return []Ref{daily.Ref}
}

// fittestDaily returns the daily that was opened last, unless a guess does not fit that at
// all and fits another of the date's that the player is in the middle of.
func (s *Service) fittestDaily(ctx context.Context, db store.Reader, request chat.Request, last *candidate) (*candidate, error) {
	attempts, err := db.OwnAttempts(request.User, last.Date())
	for _, a := range attempts {
		if a.Kind == last.Name || a.Focus == 0 || a.Finished {
			continue
		}
		if err := s.tryGuess(ctx, request, last); err != nil || last.fitting > 0 {
			return last, err
		}
		other := &candidate{Ref: DailyRef(a.Date, a.Kind), joined: true, underway: true, activeAt: time.UnixMilli(a.Focus)}
		if err := s.tryGuess(ctx, request, other); err != nil || other.fitting > 0 {
			return other, err
		}
	}
	return last, err
}

// Fits reports whether any word of a guess looks meant for a round.
func (s *Service) Fits(ctx context.Context, request chat.Request, ref Ref) (bool, error) {
	c := &candidate{Ref: ref}
	err := s.tryGuess(ctx, request, c)
	return c.fitting > 0, err
}

// tryGuess counts the words of a guess that fit a round, which may be nil. It changes nothing.
func (s *Service) tryGuess(ctx context.Context, request chat.Request, c *candidate) error {
	if c == nil || c.hidden || c.tried {
		return nil
	}
	c.tried = true
	err := s.with(ctx, request, c.Ref, func(r *round) error {
		_, referee, err := r.referee(ctx, rules.Guess)
		if err == nil {
			c.fitting = referee.Fitting()
		}
		return err
	})
	if reason.IsMistake(err) {
		return nil
	}
	return err
}
