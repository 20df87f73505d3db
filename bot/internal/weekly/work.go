package weekly

import (
	"context"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

const (
	// The notice goes out from firstNotice before the start. After lastNotice it would help nobody.
	firstNotice, lastNotice = 10 * time.Minute, time.Minute
	maxLate                 = 15 * time.Minute
	// lookEvery is how often a night that waits for its channel tries again.
	lookEvery     = 5 * time.Second
	maxUnattended = 3
)

// Work runs the task of a group's weekly night. If the channel refuses a post, it pauses the night.
func (s *Service) Work(ctx context.Context, sc *scope.Scope, _ string) (time.Time, error) {
	n, err := load(sc.Read(ctx), sc)
	if n == nil || n.PauseReason != "" || !sc.Settings.RemovedAt.IsZero() {
		return time.Time{}, err
	}
	next, err := s.work(ctx, sc, *n)
	if why, refused := outbox.Refusal(err); refused {
		paused := n.WeeklyNight
		paused.PauseReason = why.Encode()
		return time.Time{}, n.save(ctx, sc, paused)
	}
	return next, err
}

func (s *Service) work(ctx context.Context, sc *scope.Scope, n night) (time.Time, error) {
	if counted, err := s.count(ctx, sc, n); counted || err != nil {
		return sc.Now, err
	}
	v, date := s.View.For(sc), n.nextDate(sc.Now)
	due := n.calendar.Opens(date)
	switch left := due.Sub(sc.Now); {
	case left > firstNotice:
		return due.Add(-firstNotice), nil
	case left >= lastNotice && n.obstacle == nil:
		return due, s.post(ctx, sc, n, "notice", due.Add(-firstNotice), v.Public(v.Text("weekly.notice", view.Countdown(due))))
	case left > 0:
		return due, nil
	case n.obstacle != nil:
		return n.calendar.Closes(date).Add(-firstNotice), nil
	}
	busy, err := s.Play.StartUnasked(ctx, n.request(sc), n.games(), func(tx *store.Tx, id string) (bool, error) {
		started := n.WeeklyNight
		started.Done, started.Uncounted = date, id
		return n.replace(tx, sc, started)
	})
	if !busy || err != nil {
		return sc.Now, err
	}
	return sc.Now.Add(lookEvery), s.post(ctx, sc, n, "waiting", due, v.Public(v.Text("weekly.waiting", view.Moment("at", due.Add(maxLate)))))
}

// count notes whether anybody came to the last night, once its first game is over, and reports whether it did so.
// A night that was stopped or never shown is not held against the channel.
func (s *Service) count(ctx context.Context, sc *scope.Scope, n night) (bool, error) {
	if n.Uncounted == "" {
		return false, nil
	}
	db, counted := sc.Read(ctx), n
	turnout, err := db.Turnout(n.Uncounted)
	if turnout == nil || turnout.Ending == store.Running {
		return false, err
	}
	shown, err := play.WasPosted(db, n.Uncounted)
	if err != nil {
		return false, err
	}
	counted.Uncounted = ""
	if turnout.Joined {
		counted.Unattended = 0
	} else if shown && (turnout.Ending == store.Played || turnout.Ending == store.Idle) {
		counted.Unattended++
	}
	if counted.Unattended >= maxUnattended {
		counted.PauseReason = reason.Reason{Code: "weekly.unattended"}.Encode()
		v := s.View.For(sc)
		err = s.post(ctx, sc, n, "paused", n.calendar.Opens(n.Done), v.Public(adminview.DescribeNight(v, counted.describe(sc), n.Channel)))
	}
	if err != nil {
		return false, err
	}
	return true, n.save(ctx, sc, counted.WeeklyNight)
}

// post sends a message once for the time at which it is due.
func (s *Service) post(ctx context.Context, sc *scope.Scope, n night, name string, due time.Time, reply chat.Reply) error {
	name = fmt.Sprintf("weekly/%s/%d/%s", n.Channel.Native(), due.Unix(), name)
	_, err := s.Outbox.Send(ctx, outbox.Message{Group: sc.Group, Channel: n.Channel, Name: name, DueAt: due, Reply: reply})
	return err
}
