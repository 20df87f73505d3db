package play

import (
	"cmp"
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Expel takes a player out of the group's running games, and closes the challenges that they set.
func (s *Service) Expel(ctx context.Context, sc *scope.Scope, user chat.ID) error {
	now := s.Now()
	live, err := sc.Read(ctx).RunningGames()
	for _, game := range live {
		position, startErr := s.Rounds.Games.Start(round.GameRef(game), game.Puzzle)
		if startErr != nil {
			continue
		}
		err = cmp.Or(err, sc.Update(ctx, func(tx *store.Tx) error {
			if seated, err := tx.Unseat(game.ID, user, position.Terms().Team); !seated || err != nil {
				return err
			}
			return tx.Wake(store.GameTask, game.ID, now)
		}))
	}
	return cmp.Or(err, sc.Update(ctx, func(tx *store.Tx) error {
		open, err := tx.OpenChallenges(now)
		for _, challenge := range open {
			if challenge.Starter == user {
				err = cmp.Or(err, tx.CloseChallenge(challenge.ID, now), tx.Wake(store.ChallengeTask, challenge.ID, now))
			}
		}
		return err
	}))
}
