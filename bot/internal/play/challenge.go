package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

const (
	challengeLength = 24 * time.Hour
	// The most challenges that may be open at once.
	maxOwnChallenges, maxChallenges = 2, 10
)

// StartChallenge answers /play challenge with the name of a game and its options, or with the tag of the sender's solo.
func (s *Service) StartChallenge(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if r.Group.IsPersonal() {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "challenge.personal", Fix: action.Play.With("solo", r.Text)})
	}
	if o, err := s.readOrder(round.Challenge, r.Text); err == nil && o.game.Authored {
		return s.startAuthored(ctx, r, o)
	}
	return s.postChallenge(ctx, r)
}

func (s *Service) postChallenge(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if err := s.checkRoom(r.Scope.Read(ctx), r.User); err != nil {
		return chat.Reply{}, err
	}
	solo, err := s.soloToPost(ctx, r)
	if err == nil && s.isAuthored(solo) {
		err = s.checkAuthored(ctx, r.Scope, solo)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if err := s.mayPost(ctx, r, solo.Own); err != nil {
		return chat.Reply{}, err
	}
	solo.Channel, solo.ActiveAt, solo.ClosesAt = r.Channel, s.Now(), s.Now().Add(challengeLength)
	err = r.Scope.Update(ctx, func(tx *store.Tx) error {
		if fresh, err := tx.RecordEvent(r.Event, s.Now()); !fresh {
			// The request was delivered before, and its challenge is the sender's latest.
			open, openErr := tx.OpenChallenges(s.Now())
			for _, c := range open {
				if c.Starter == r.User {
					solo = c
				}
			}
			return errors.Join(err, openErr)
		}
		if err := s.checkRoom(tx.Reader, r.User); err != nil {
			return err
		}
		return errors.Join(s.saveSolo(tx, solo), tx.SaveName(r.User, r.Name), tx.Wake(store.ChallengeTask, solo.ID, s.postsAt(solo)))
	})
	if err == nil && s.isAuthored(solo) {
		return s.showAuthor(ctx, r.Scope, solo)
	}
	return channelview.ChallengeStarting(s.View.For(r.Scope), solo), err
}

func (s *Service) checkRoom(db store.Reader, user chat.ID) error {
	open, err := db.OpenChallenges(s.Now())
	own := slices.DeleteFunc(slices.Clone(open), func(c store.Solo) bool { return c.Starter != user })
	switch {
	case len(own) >= maxOwnChallenges:
		return reason.Mistake(reason.Reason{Code: "challenge.too_many_own", Limit: maxOwnChallenges, At: own[0].ClosesAt, Distant: true})
	case len(open) >= maxChallenges:
		return reason.Mistake(reason.Reason{Code: "challenge.too_many", Limit: maxChallenges, At: open[0].ClosesAt, Distant: true})
	}
	return err
}

// soloToPost returns the solo that the request names, or else a new one.
func (s *Service) soloToPost(ctx context.Context, r scope.Request) (store.Solo, error) {
	id, _, named := action.RoundTag.Cut(r.Text)
	if !named {
		return s.makeSolo(ctx, r, round.Challenge)
	}
	p, err := s.Rounds.For(r).Peek(ctx, round.Ref{Mode: round.Solo, ID: id})
	if err != nil {
		return store.Solo{}, err
	}
	if p.Mode != round.Solo {
		return store.Solo{}, reason.Mistake(reason.Reason{Code: "challenge.already"})
	}
	position, err := s.Rounds.Games.Start(p.Ref, p.Casual.Solo.Puzzle)
	if err != nil {
		return store.Solo{}, err
	}
	// The group's language may have changed since the solo was made.
	if err := cmp.Or(checkAbuse(p.Words.Language(), position), checkAbuse(r.Scope.Language(), position)); err != nil {
		return store.Solo{}, err
	}
	return p.Casual.Solo, s.Guard.CheckNewRound(ctx, r.Scope, round.Challenge, "challenge "+p.Name, position, p.Casual.Solo.Own)
}

// StopChallenge closes the sender's latest challenge in the channel, or for an admin who has none, anybody's.
func (s *Service) StopChallenge(ctx context.Context, r scope.Request) (chat.Reply, error) {
	open, err := s.challengesHere(ctx, r)
	if len(open) == 0 {
		return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "challenge.nothing_to_stop"}))
	}
	slices.Reverse(open)
	stopped := open[max(slices.IndexFunc(open, func(c store.Solo) bool { return c.Starter == r.User }), 0)]
	if err := mayStop(ctx, r, stopped.Starter); err != nil {
		return chat.Reply{}, err
	}
	s.Limits.CountStop(r)
	err = r.Scope.Update(ctx, func(tx *store.Tx) error {
		return errors.Join(tx.CloseChallenge(stopped.ID, s.Now()), tx.Wake(store.ChallengeTask, stopped.ID, s.Now()))
	})
	return s.View.For(r.Scope).Say(reason.Reason{Code: "challenge.stopped"}), err
}

func (s *Service) challengesHere(ctx context.Context, r scope.Request) ([]store.Solo, error) {
	open, err := r.Scope.Read(ctx).OpenChallenges(s.Now())
	return slices.DeleteFunc(open, func(c store.Solo) bool { return c.Channel != r.Channel }), err
}
