package round

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// Find returns the round that a move with no tag is meant for. If it returns two,
// the channel's game and then a private round, the player has to choose.
func (s *Sender) Find(ctx context.Context, verb rules.Verb) ([]Ref, error) {
	latest, err := s.request.Scope.Read(ctx).LatestActivity(s.request.Request)
	if err != nil {
		return nil, err
	}
	s.activity = latest
	game, gameErr := s.nearbyGame(ctx, latest)
	own, ownErr := s.likeliestPrivate(ctx, privateRounds(latest, s.request.Sent), verb)
	if err := errors.Join(gameErr, ownErr); err != nil {
		return nil, err
	}
	if verb == rules.Guess && game != nil && (own != nil || !game.underway) {
		if err := errors.Join(s.tryGuess(ctx, game), s.tryGuess(ctx, own)); err != nil {
			return nil, err
		}
	}
	if game != nil && !game.underway && !game.joined && game.fitting == 0 {
		game = nil
	}
	switch {
	case game != nil && own != nil:
		return choose(*game, *own, verb), nil
	case game != nil || own != nil:
		return []Ref{cmp.Or(game, own).Ref}, nil
	}
	return nil, reason.Mistake(reason.Reason{Code: NotPlaying})
}

// NotPlaying is the code of the mistake that [Sender.Find] returns if there is no round.
const NotPlaying reason.Code = "move.not_playing"

// choose sends a move where it fits better, and otherwise where the player was last.
func choose(game, own candidate, verb rules.Verb) []Ref {
	lastInGame := game.joined && game.activeAt.After(own.activeAt)
	var toGame bool
	switch {
	case !game.underway && game.joined && !lastInGame:
		toGame = false
	case game.fitting != own.fitting:
		toGame = game.fitting > own.fitting
	case !game.underway:
		toGame = lastInGame
	case !own.underway:
		toGame = true
	case game.fitting > 0 || verb != rules.Guess && !game.joined:
		return []Ref{game.Ref, own.Ref}
	default:
		toGame = game.joined && !own.activeAt.After(game.activeAt)
	}
	if toGame {
		return []Ref{game.Ref}
	}
	return []Ref{own.Ref}
}

// likeliestPrivate returns the private round that was opened last, or nil. A guess that does not fit
// that round goes to another unfinished one that it fits. While the last round is itself unfinished,
// only rounds that are played together with it are tried.
func (s *Sender) likeliestPrivate(ctx context.Context, rounds []*candidate, verb rules.Verb) (*candidate, error) {
	if len(rounds) == 0 {
		return nil, nil
	}
	last := rounds[0]
	for _, other := range rounds[1:] {
		if verb != rules.Guess || !other.underway || last.underway && !playedTogether(other.Mode, last.Mode) {
			continue
		}
		if err := s.tryGuess(ctx, last); err != nil || last.fitting > 0 {
			return last, err
		}
		if err := s.tryGuess(ctx, other); err != nil || other.fitting > 0 {
			return other, err
		}
	}
	return last, nil
}

// playedTogether reports whether a player goes to and fro between rounds of two modes, as between those of one morning's post.
func playedTogether(a, b Mode) bool { return a == b || a|b == Daily|Weekly }

// Fits reports whether any word of a guess looks meant for a round.
func (s *Sender) Fits(ctx context.Context, ref Ref) (bool, error) {
	c := &candidate{Ref: ref}
	err := s.tryGuess(ctx, c)
	return c.fitting > 0, err
}

// tryGuess counts the words of a guess that fit a round, which may be nil. It changes nothing.
func (s *Sender) tryGuess(ctx context.Context, c *candidate) error {
	if c == nil || c.hidden || c.tried {
		return nil
	}
	c.tried = true
	err := s.with(ctx, c.Ref, func(r *round) error {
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
