// Package morning sends each group's daily post with its recap, and before the first of a month the season's result.
package morning

import (
	"context"
	"errors"
	"hash/crc32"
	"time"

	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/uptime"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// Service is safe for concurrent use.
type Service struct {
	Store  *store.Store
	Daily  *daily.Service
	Rounds *round.Service
	Guard  *spoiler.Guard
	View   *view.View
	Outbox *outbox.Outbox
	Uptime *uptime.Watch
	Now    func() time.Time
}

// The next puzzles are made at some point in this span after a post, so that
// making them holds up no other group's post.
const makeAfter, makeSpread = 10 * time.Minute, 50 * time.Minute

// Work runs a group's daily task. It opens the day when the schedule says so, sends the post that
// is owed, and makes the next puzzles. If the post cannot be made or sent at all, it pauses the schedule.
func (s *Service) Work(ctx context.Context, sc *scope.Scope, _ string) (time.Time, error) {
	if !sc.Settings.RemovedAt.IsZero() {
		return time.Time{}, nil
	}
	next, err := s.work(ctx, sc)
	if why, refused := outbox.Refusal(err); refused {
		return time.Time{}, s.pauseForRefusal(ctx, sc, why)
	}
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return time.Time{}, s.Daily.PauseFor(ctx, sc, mistake.Reason)
	}
	if err == nil {
		s.Outbox.TakeAsker(sc.Group)
	}
	return next, err
}

func (s *Service) work(ctx context.Context, sc *scope.Scope) (time.Time, error) {
	if err := s.Daily.FollowSchedule(ctx, sc); err != nil {
		return time.Time{}, err
	}
	if err := s.Daily.Retime(ctx, sc); err != nil {
		return time.Time{}, err
	}
	owed := sc.OwedPost()
	if owed != nil {
		if err := s.announceSeason(ctx, sc, *owed); err != nil {
			return time.Time{}, err
		}
		if err := s.send(ctx, sc, *owed); err != nil {
			return time.Time{}, err
		}
	}
	if err := s.followLanguage(ctx, sc); err != nil {
		return time.Time{}, err
	}
	if !sc.Posting() {
		return time.Time{}, nil
	}
	nextPost := sc.Schedule.DueAt
	if sc.League != nil {
		// A league's day is made as it opens, so that it heeds each team's latest words.
		return nextPost, nil
	}
	makeAt := sc.Now.Add(makeAfter + time.Duration(crc32.ChecksumIEEE([]byte(sc.Group)))*time.Millisecond%makeSpread)
	if owed != nil && makeAt.Before(nextPost) {
		return makeAt, nil
	}
	return nextPost, s.Daily.MakeDay(ctx, sc, sc.Calendar.Current(nextPost))
}
