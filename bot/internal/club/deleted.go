package club

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
)

// EndDeleted ends the clubs of a group whose channels have been deleted.
func (s *Service) EndDeleted(ctx context.Context, group chat.ID, deleted func(channel chat.ID) bool) error {
	clubs, failures := s.Store.Read(ctx, group).Clubs()
	for _, c := range clubs {
		if !c.EndedAt.IsZero() || !deleted(c.Channel) {
			continue
		}
		sc, err := s.Daily.Scope(ctx, c.ID, "")
		if err == nil {
			err = s.End(ctx, sc)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}
