package morning

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

// pauseForRefusal pauses the schedule, and tells any admin who is waiting for the post.
func (s *Service) pauseForRefusal(ctx context.Context, sc *scope.Scope, why reason.Reason) error {
	asker := s.Outbox.TakeAsker(sc.Group)
	channel := asker.Channel
	if owed := sc.OwedPost(); owed != nil {
		channel = owed.PostChannel
	}
	if err := s.Daily.PauseFor(ctx, sc, why); err != nil || asker.User == "" {
		return err
	}
	return s.Outbox.Tell(ctx, chat.Place{Group: sc.Group, Channel: asker.Channel}, asker.User, channelview.NotPosted(s.View.For(sc), channel, why))
}
