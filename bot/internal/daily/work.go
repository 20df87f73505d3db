package daily

import (
	"context"
	"errors"
	"hash/crc32"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// A post that is late by more than this, and by the date on the wall, is old news.
	staleAfter = 12 * time.Hour
	// The next puzzles are made at some point in this span after a post, so
	// that making them holds up no other group's post.
	makeAfter, makeSpread = 10 * time.Minute, 50 * time.Minute
)

// Work is the [timer.Work] of a group's daily task. It opens the day when the
// schedule says so, sends the post that is owed, and makes the next puzzles.
func (s *Service) Work(ctx context.Context, task store.Task) (time.Time, error) {
	state, err := s.Store.Read(ctx, task.Group).State()
	if err != nil || !state.RemovedAt.IsZero() {
		return time.Time{}, err
	}
	next, err := s.work(ctx, task.Group)
	if lost, ok := errors.AsType[*chat.ChannelError](err); ok {
		return time.Time{}, s.pauseFor(ctx, task.Group, lost.Reason)
	}
	if _, ok := errors.AsType[*say.MistakeError](err); ok {
		return time.Time{}, s.pauseFor(ctx, task.Group, tooFewWords)
	}
	return next, err
}

func (s *Service) work(ctx context.Context, group chat.ID) (time.Time, error) {
	var t *today
	err := s.update(ctx, group, func(current *today) error {
		t = current
		return t.followSchedule()
	})
	if err != nil {
		return time.Time{}, err
	}
	t.db, t.tx = s.Store.Read(ctx, group), nil
	owed := t.owed()
	if owed != nil {
		if err := s.send(ctx, t, owed); err != nil {
			return time.Time{}, err
		}
	}
	if !t.posting() {
		return time.Time{}, nil
	}
	makeAt := t.now.Add(makeAfter + time.Duration(crc32.ChecksumIEEE([]byte(group)))*time.Millisecond%makeSpread)
	if owed != nil && makeAt.Before(t.schedule.DueAt) {
		return makeAt, nil
	}
	return t.schedule.DueAt, s.makeDay(ctx, group, t.calendar.Current(t.schedule.DueAt))
}

func (t *today) posting() bool { return t.schedule != nil && !t.schedule.Paused }

// followSchedule opens the live day and owes its post, if the time has come.
func (t *today) followSchedule() error {
	if !t.posting() || t.schedule.DueAt.After(t.now) {
		return nil
	}
	due := t.calendar.Opens(t.live())
	if t.stale(due) {
		missed := "The post for " + t.live().Long() + " was dropped, as Wordbot was away for too long."
		return errors.Join(t.tx.NoteFailure(missed, t.now), t.advanceSchedule())
	}
	day, err := t.open(t.live())
	if err != nil {
		return err
	}
	if day.Posted {
		return t.advanceSchedule()
	}
	return t.owePost(day, t.schedule.Channel, due)
}

func (t *today) owePost(day *store.Day, channel chat.ID, due time.Time) error {
	day.PostChannel, day.PostDueAt = channel, due
	if err := t.tx.SaveDay(*day); err != nil {
		return err
	}
	return t.advanceSchedule()
}

func (t *today) advanceSchedule() error {
	if t.schedule == nil {
		return nil
	}
	t.schedule.DueAt = t.nextPost()
	return t.tx.SaveSchedule(*t.schedule)
}

func (t *today) stale(due time.Time) bool {
	return t.now.Sub(due) > staleAfter && t.calendar.Today(due) != t.calendar.Today(t.now)
}

// owed returns the day whose post has yet to go out, or nil.
func (t *today) owed() *store.Day {
	if day := t.opened(); day != nil && day.PostChannel != "" && !t.stale(day.PostDueAt) {
		return day
	}
	return nil
}

func (s *Service) send(ctx context.Context, t *today, day *store.Day) error {
	reply, err := t.post(day)
	if err != nil {
		return err
	}
	group := t.db.Group()
	post, err := s.Outbox.Send(ctx, outbox.Message{Group: group, Channel: day.PostChannel, Name: "daily/" + string(day.Date), DueAt: day.PostDueAt, Reply: reply})
	if _, busy := errors.AsType[*chat.BusyError](err); busy {
		return err
	}
	return errors.Join(err, s.Store.Update(ctx, group, func(tx *store.Tx) error {
		what := "The post for " + day.Date.Long()
		if err != nil {
			return tx.NoteFailure(what+" did not go through, and was tried again.", t.now)
		}
		inDoubt := post.Message == ""
		if post.Blind {
			note := what + " may have gone out twice"
			if inDoubt {
				note += ", or not at all"
			}
			if err := tx.NoteFailure(note+": there was no answer, and Wordbot may not read the channel's history to check.", t.now); err != nil {
				return err
			}
		}
		return tx.MarkPosted(day.Date, inDoubt)
	}))
}

func (s *Service) pauseFor(ctx context.Context, group chat.ID, reason string) error {
	return s.update(ctx, group, func(t *today) error { return errors.Join(t.pause(reason), t.tx.NoteFailure(reason, t.now)) })
}
