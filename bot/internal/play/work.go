package play

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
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
	if _, lost := errors.AsType[*chat.ChannelError](err); lost {
		s.Log.Warn("a game's channel cannot be posted in", "group", sc.Group, "error", err)
		return time.Time{}, s.Rounds.End(ctx, sc, game.ID, store.Abandoned)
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
