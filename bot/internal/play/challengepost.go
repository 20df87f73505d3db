package play

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

// WorkChallenge runs a challenge's task. It keeps its post in line with its plays, and posts the result.
func (s *Service) WorkChallenge(ctx context.Context, sc *scope.Scope, id string) (time.Time, error) {
	now := s.Now()
	report, err := s.Rounds.ReportChallenge(ctx, sc, id)
	if report == nil || now.Sub(report.ClosesAt) > resultLife {
		return time.Time{}, err
	}
	next, err := s.publishChallenge(ctx, sc, *report, now)
	if _, lost := errors.AsType[*chat.ChannelError](err); lost {
		s.Log.Warn("a challenge's channel cannot be posted in", "group", sc.Group, "error", err)
		return time.Time{}, sc.Update(ctx, func(tx *store.Tx) error { return tx.CloseChallenge(report.ID, now) })
	}
	return next, err
}

// publishChallenge returns when there will be more to send, or the zero time.
func (s *Service) publishChallenge(ctx context.Context, sc *scope.Scope, c round.ChallengeReport, now time.Time) (time.Time, error) {
	message := func(name string, reply chat.Reply) outbox.Message {
		return outbox.Message{Group: sc.Group, Channel: c.Channel, Name: "challenge/" + c.ID + "/" + name, DueAt: now, Reply: reply}
	}
	if end := c.ClosesAt.Add(transit); now.Before(end) {
		post := message("start", channelview.ChallengePost(s.View.For(sc), c))
		switch due := c.ShownAt.Add(round.ScoreEvery); {
		case digestOf(post.Reply) == c.Shown || !now.Before(c.ClosesAt):
			return end, nil
		case now.Before(due):
			return due, nil
		}
		if err := s.Outbox.Show(ctx, post); err != nil {
			return end, err
		}
		return end, sc.Update(ctx, func(tx *store.Tx) error { return tx.SetChallengeShown(c.ID, digestOf(post.Reply), s.Now()) })
	}
	if err := s.Guard.ClearResult(ctx, sc, &c.Overview); err != nil {
		return time.Time{}, err
	}
	if c.Players > 0 {
		if _, err := s.Outbox.Send(ctx, message("result", channelview.ChallengeResult(s.View.For(sc), c))); err != nil {
			return time.Time{}, err
		}
	}
	if err := s.Outbox.Edit(ctx, message("start", channelview.ChallengeClosed(s.View.For(sc), c))); !errors.Is(err, chat.ErrMessageGone) {
		return time.Time{}, err
	}
	return time.Time{}, nil
}
