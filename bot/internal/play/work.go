package play

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
)

const (
	// transit is how long after the deadline a guess that was sent in time may still arrive.
	transit = 1500 * time.Millisecond
	// resultLife is how long a result is tried for. It is well within the life
	// of a post's record, which is what keeps a result from going out twice.
	resultLife = 5 * 24 * time.Hour
	// If the start message is more than startSlack late, the game is postponed
	// with it, until startPatience after the game was asked for.
	startSlack, startPatience = 3 * time.Second, 2 * time.Minute
)

// Work runs a game's task. It ends the game when its time is
// up, and brings the channel's messages in line with it.
func (s *Service) Work(ctx context.Context, sc *scope.Scope, id string) (time.Time, error) {
	now := s.Now()
	game, err := s.Rounds.Broadcast(ctx, sc, id)
	if err != nil || game.Ending == store.Abandoned {
		return time.Time{}, err
	}
	if postponed, err := s.postponeUnseen(ctx, sc, game.Clock, now); err != nil || postponed {
		return now, err
	}
	end := game.EndsAt.Add(transit)
	if game.Ending == store.Running && !now.Before(end) {
		return now, s.Rounds.End(ctx, sc, game.ID, store.Running)
	}
	p := &publisher{s, sc, s.View.For(sc), game, now}
	next, err := p.publish(ctx)
	if err == nil && next.IsZero() && game.Ending != store.Running && game.Night.ID != "" {
		err = s.followRound(ctx, p)
	}
	if why, refused := outbox.Refusal(err); refused {
		s.Log.Warn("a game's channel cannot be posted in", "group", sc.Group, "error", err)
		if game.Starter == "" {
			return time.Time{}, errors.Join(pauseWeeklyNight(ctx, sc, game.Channel, why), s.Rounds.End(ctx, sc, game.ID, store.Abandoned))
		}
		if err = s.Rounds.End(ctx, sc, game.ID, store.Abandoned); err == nil && game.Ending == store.Running {
			s.tellStarter(ctx, sc, game.Channel, game.Starter, why)
		}
		return time.Time{}, err
	}
	if game.Ending != store.Running {
		if err != nil && now.Sub(game.EndedAt) > resultLife {
			return time.Time{}, nil
		}
		return next, err
	}
	if busy, ok := errors.AsType[*chat.BusyError](err); ok && now.Add(busy.RetryAfter).After(end) {
		return end, nil
	}
	if next.IsZero() || next.After(end) {
		next = end
	}
	return next, err
}

// postponeUnseen starts the countdown again if the channel has yet to hear of the game.
func (s *Service) postponeUnseen(ctx context.Context, sc *scope.Scope, game round.Clock, now time.Time) (postponed bool, err error) {
	startsAt := now.Add(game.Terms.Countdown)
	begun := game.Ending != store.Running || game.Revealed || game.Moves > 0
	if begun || startsAt.Sub(game.StartsAt) <= startSlack || now.Sub(game.CreatedAt) > startPatience {
		return false, nil
	}
	if post, err := sc.Read(ctx).Post(postName(game.ID, "start")); err != nil || post != nil && post.Sent {
		return false, err
	}
	return true, sc.Update(ctx, func(tx *store.Tx) error { return tx.Postpone(game.ID, startsAt) })
}

// WorkChallenge runs a challenge's task. It keeps its post in line with its plays, and posts the result.
func (s *Service) WorkChallenge(ctx context.Context, sc *scope.Scope, id string) (time.Time, error) {
	now := s.Now()
	report, err := s.Rounds.Report(ctx, sc, id)
	if report == nil || now.Sub(report.ClosesAt) > resultLife {
		return time.Time{}, err
	}
	next, err := s.publishChallenge(ctx, sc, *report, now)
	if why, refused := outbox.Refusal(err); refused {
		s.Log.Warn("a challenge's channel cannot be posted in", "group", sc.Group, "error", err)
		if err = sc.Update(ctx, func(tx *store.Tx) error { return tx.CloseChallenge(report.ID, now) }); err == nil && now.Before(report.ClosesAt) {
			s.tellStarter(ctx, sc, report.Channel, report.Starter, why)
		}
		return time.Time{}, err
	}
	return next, err
}

// tellStarter says why a game or a challenge is off. Some refusals show only when the post is tried, after the command's answer.
func (s *Service) tellStarter(ctx context.Context, sc *scope.Scope, channel, starter chat.ID, why reason.Reason) {
	at := chat.Place{Group: sc.Group, Channel: channel}
	if err := s.Outbox.Tell(ctx, at, starter, channelview.NotPosted(s.View.For(sc), channel, why)); err != nil {
		s.Log.Warn("a starter could not be told why a game is off", "group", sc.Group, "error", err)
	}
}

// publishChallenge returns when there will be more to send, or the zero time.
func (s *Service) publishChallenge(ctx context.Context, sc *scope.Scope, c round.Report, now time.Time) (time.Time, error) {
	message := func(name string, reply chat.Reply) outbox.Message {
		return outbox.Message{Group: sc.Group, Channel: c.Channel, Name: "challenge/" + c.ID + "/" + name, DueAt: now, Reply: reply}
	}
	if end := c.ClosesAt.Add(transit); now.Before(end) {
		post := message("start", channelview.ChallengePost(s.View.For(sc), c))
		switch due := c.ShownAt.Add(round.ScoreEvery); {
		case digestOf(post.Reply) == c.Shown || !now.Before(c.ClosesAt):
			return end, nil
		case now.Before(s.postsAt(c.Solo)):
			return s.postsAt(c.Solo), nil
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
