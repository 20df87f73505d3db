package play

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// resultLife is how long a result is tried for. It is well within the life
// of a post's record, which is what keeps a result from going out twice.
const resultLife = 5 * 24 * time.Hour

// Work is the [timer.Work] of a game's task. It ends the game when its time is
// up, and brings the channel's messages in line with it.
func (s *Service) Work(ctx context.Context, task store.Task) (time.Time, error) {
	view := s.Store.Read(ctx, task.Group)
	g, err := s.byID(view, task.Subject)
	if err != nil {
		return time.Time{}, err
	}
	p := publisher{s, g}
	if err := p.postponeUnseen(ctx); err != nil {
		return time.Time{}, err
	}
	end, _ := g.endsAt()
	end = end.Add(transit)
	if g.Ending == store.Running && !g.now.Before(end) {
		return g.now, s.conclude(ctx, task.Group, g.ID, store.Running)
	}
	if g.Ending == store.Abandoned {
		return time.Time{}, nil
	}
	next, err := p.publish(ctx)
	if _, lost := errors.AsType[*chat.ChannelError](err); lost {
		s.Log.Warn("a game's channel cannot be posted in", "group", task.Group, "error", err)
		return time.Time{}, s.conclude(ctx, task.Group, g.ID, store.Abandoned)
	}
	if g.Ending != store.Running {
		if err != nil && g.now.Sub(g.EndedAt) > resultLife {
			return time.Time{}, nil
		}
		return next, err
	}
	if busy, ok := errors.AsType[*chat.BusyError](err); ok && g.now.Add(busy.RetryAfter).After(end) {
		return end, nil
	}
	if next.IsZero() || next.After(end) {
		next = end
	}
	return next, err
}
