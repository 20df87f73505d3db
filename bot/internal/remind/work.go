package remind

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// maxIdle is how long reminders go on to somebody who does not play.
	maxIdle = 14 * 24 * time.Hour
	// maxLate keeps a reminder that was missed in an outage, or whose zone has changed, from arriving in the night.
	maxLate = 2 * time.Hour
)

// Work runs a reminder's task. It records a message before sending it, so
// that none is sent twice: one that is cut off is lost.
func (s *Service) Work(ctx context.Context, sc *scope.Scope, id string) (time.Time, error) {
	var before, after store.Reminder
	err := sc.Update(ctx, func(tx *store.Tx) error {
		stored, err := tx.Reminder(id)
		if stored == nil || stored.Ended != "" {
			return err
		}
		before, after = *stored, *stored
		if stored.DueAt.After(sc.Now) {
			return nil
		}
		if after, err = advance(tx.Reader, sc, before); err != nil {
			return err
		}
		return tx.SaveReminder(after)
	})
	if err != nil || after.Ended != "" {
		return time.Time{}, err
	}
	if after.SentFor != before.SentFor {
		err = s.send(ctx, sc, before)
	}
	return after.DueAt, err
}

// advance returns a reminder that is due as it stands afterwards: ended, passed over, or sent.
func advance(db store.Reader, sc *scope.Scope, r store.Reminder) (store.Reminder, error) {
	live := sc.Live()
	when, whenErr := timesOf(r, sc.Calendar)
	played, playedErr := db.PlayedSince(r.User, live.Add(-int(maxIdle/(24*time.Hour))))
	if err := errors.Join(whenErr, playedErr); err != nil {
		return r, err
	}
	late := sc.Now.Sub(when.Opens(when.Current(sc.Now))) > maxLate
	playedToday := len(played) > 0 && played[len(played)-1].Date == live
	r.DueAt = when.NextOpening(sc.Now)
	switch {
	case len(played) == 0 && sc.Now.Sub(r.SetAt) > maxIdle:
		r.Ended = reason.Reason{Code: "remind.idle"}.Encode()
	case !late && !playedToday && r.SentFor != live && sc.Settings.RemovedAt.IsZero():
		r.SentFor, r.SentAt = live, sc.Now
	}
	return r, nil
}

// send takes the reminder as it stood before it was recorded as sent.
func (s *Service) send(ctx context.Context, sc *scope.Scope, r store.Reminder) error {
	streak, _ := standings.Streak(sc.Read(ctx), r.User, sc.Live()) // the message can do without it
	message := reminderMessage(s.View.For(sc), r, sc.Live(), s.Daily.Offered(sc), streak)
	err := s.Adapters[r.Group.Platform()].SendDirect(ctx, chat.Place{Group: r.Group}, r.User, message)
	if why, refused := outbox.Refusal(err); refused {
		return s.end(ctx, r.Group, r.User, why)
	}
	if _, nothingSent := errors.AsType[*chat.BusyError](err); nothingSent {
		return errors.Join(err, s.unsend(ctx, r))
	}
	return err
}

// unsend makes a reminder due again, unless its player has changed it meanwhile.
func (s *Service) unsend(ctx context.Context, before store.Reminder) error {
	return s.Store.Update(ctx, before.Group, func(tx *store.Tx) error {
		now, err := tx.Reminder(before.ID)
		if now == nil || now.Ended != "" || !now.SetAt.Equal(before.SetAt) {
			return err
		}
		return tx.SaveReminder(before)
	})
}
