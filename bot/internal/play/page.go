package play

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

// InChannel returns the running game of a request's channel, or nil, and the open challenges that its sender may see.
func (s *Service) InChannel(ctx context.Context, r scope.Request) (*store.Game, []store.Solo, error) {
	game, gameErr := running(r.Scope.Read(ctx), r)
	challenges, err := s.challengesHere(ctx, r)
	challenges = slices.DeleteFunc(challenges, func(c store.Solo) bool {
		return c.Starter != r.User && c.Shown == "" && s.Now().Before(s.postsAt(c))
	})
	return game, challenges, errors.Join(gameErr, err)
}

// AfterRound shows how a night stands after one of its games, with the way into the next.
func (s *Service) AfterRound(ctx context.Context, sc *scope.Scope, ended store.Game) ([]chat.Block, error) {
	db, v := sc.Read(ctx), s.View.For(sc)
	scores, scoresErr := standings.RankNight(db, ended.Night)
	latest, latestErr := db.LatestGame(ended.Channel)
	switch err := errors.Join(scoresErr, latestErr); {
	case err != nil || latest == nil:
		return nil, err
	case latest.ID != ended.ID && latest.Night.ID == ended.Night.ID:
		return channelview.NextRound(v, ended.Night, scores, *latest), nil
	case goesOn(ended):
		return channelview.NightTable(v, ended.Night, scores).Blocks, nil
	}
	return channelview.NightPodium(v, ended.Night, scores).Blocks, nil
}
