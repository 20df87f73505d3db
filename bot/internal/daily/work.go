package daily

import (
	"context"
	"errors"
	"hash/crc32"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// The next puzzles are made at some point in this span after a post, so that
// making them holds up no other group's post.
const makeAfter, makeSpread = 10 * time.Minute, 50 * time.Minute

// Work is the [timer.Work] of a group's daily task. It opens the day when the
// schedule says so, sends the post that is owed, and makes the next puzzles.
func (s *Service) Work(ctx context.Context, task store.Task) (time.Time, error) {
	state, err := s.Store.Read(ctx, task.Group).State()
	if err != nil || !state.RemovedAt.IsZero() {
		return time.Time{}, err
	}
	next, err := s.work(ctx, task.Group)
	if why, refused := outbox.Refusal(err); refused {
		return time.Time{}, s.pauseFor(ctx, task.Group, why)
	}
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return time.Time{}, s.pauseFor(ctx, task.Group, mistake.Reason)
	}
	return next, err
}

func (s *Service) work(ctx context.Context, group chat.ID) (time.Time, error) {
	g, err := s.update(ctx, group, dayUpdate.followSchedule)
	if err != nil {
		return time.Time{}, err
	}
	owed := g.owed()
	if owed != nil {
		if err := s.announceSeason(ctx, group, g, *owed); err != nil {
			return time.Time{}, err
		}
		if err := s.send(ctx, group, *owed); err != nil {
			return time.Time{}, err
		}
	}
	if !g.posting() {
		return time.Time{}, nil
	}
	if g.league != nil {
		// A league's day is made as it opens, so that it heeds each team's latest words.
		return g.schedule.DueAt, nil
	}
	makeAt := g.now.Add(makeAfter + time.Duration(crc32.ChecksumIEEE([]byte(group)))*time.Millisecond%makeSpread)
	if owed != nil && makeAt.Before(g.schedule.DueAt) {
		return makeAt, nil
	}
	return g.schedule.DueAt, s.makeDay(ctx, group, g.calendar.Current(g.schedule.DueAt))
}

func (s *Service) pauseFor(ctx context.Context, group chat.ID, why reason.Reason) error {
	_, err := s.update(ctx, group, func(u dayUpdate) error {
		return errors.Join(u.pause(why.Encode()), u.tx.NoteFailure(why.Encode(), u.now))
	})
	return err
}
