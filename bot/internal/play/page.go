package play

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// InChannel returns the running game of a request's channel, or nil, and its open challenges.
func (s *Service) InChannel(ctx context.Context, r chat.Request) (*store.Game, []store.Solo, error) {
	game, gameErr := running(s.Store.Read(ctx, r.Group), r)
	challenges, err := s.challengesHere(ctx, r)
	return game, challenges, errors.Join(gameErr, err)
}
