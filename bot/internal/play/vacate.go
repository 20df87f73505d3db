package play

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Vacate ends a group's games, nights and challenges in a channel that is no longer its own, or with "" in all.
// Their results stand, and are posted. It reports whether anything was being played.
func (s *Service) Vacate(ctx context.Context, group scope.Scope, channel chat.ID) (ended bool, _ error) {
	group.Sender = store.Sender{} // nobody stops them, so no leader forfeits
	db, now := group.Read(ctx), s.Now()
	games, gamesErr := db.RunningGames()
	paused, pausedErr := s.betweenRounds(db, channel)
	challenges, challengesErr := db.OpenChallenges(now)
	if paused != nil {
		games = append(games, *paused)
	}
	games = slices.DeleteFunc(games, func(g store.Game) bool { return channel != "" && g.Channel != channel })
	challenges = slices.DeleteFunc(challenges, func(c store.Solo) bool { return channel != "" && c.Channel != channel })
	if err := errors.Join(gamesErr, pausedErr, challengesErr); err != nil || len(games)+len(challenges) == 0 {
		return false, err
	}
	err := group.Update(ctx, func(tx *store.Tx) (err error) {
		for _, g := range games {
			err = errors.Join(err, tx.EndNightWith(g.ID))
		}
		for _, c := range challenges {
			err = errors.Join(err, tx.CloseChallenge(c.ID, now), tx.Wake(store.ChallengeTask, c.ID, now))
		}
		return err
	})
	for _, g := range games {
		err = errors.Join(err, s.Rounds.End(ctx, &group, g.ID, store.Stopped))
	}
	return true, err
}
