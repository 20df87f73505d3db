package remind

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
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

// Work runs a reminder's task. The reminder stays due until the outbox has sent its
// message, so one that is cut off is tried again for as long as it is not late.
func (s *Service) Work(ctx context.Context, sc *scope.Scope, id string) (time.Time, error) {
	r, err := update(ctx, sc, id, false)
	if err == nil && r.Ended == "" && !r.DueAt.After(sc.Now) {
		if err = s.send(ctx, sc, r); err == nil {
			r, err = update(ctx, sc, id, true)
		}
	}
	if why, refused := outbox.Refusal(err); refused {
		return time.Time{}, s.end(ctx, r.Group, r.User, why)
	}
	if err != nil || r.Ended != "" {
		return time.Time{}, err
	}
	return r.DueAt, nil
}

// update advances a reminder if it is due, and returns it. One that is gone comes back as ended.
func update(ctx context.Context, sc *scope.Scope, id string, sent bool) (r store.Reminder, err error) {
	err = sc.Update(ctx, func(tx *store.Tx) error {
		stored, err := tx.Reminder(id)
		r = *cmp.Or(stored, &store.Reminder{Ended: "gone"})
		if r.Ended != "" || r.DueAt.After(sc.Now) {
			return err
		}
		if r, err = advance(tx.Reader, sc, r, sent); err != nil {
			return err
		}
		return tx.SaveReminder(r)
	})
	return r, err
}

// advance returns a reminder that is due as it stands afterwards: ended, moved on to its next time, or still due and to be sent.
func advance(db store.Reader, sc *scope.Scope, r store.Reminder, sent bool) (store.Reminder, error) {
	live := sc.Live()
	when, whenErr := timesOf(r, sc.Calendar)
	played, playedErr := db.PlayedSince(r.User, live.Add(-int(maxIdle/(24*time.Hour))))
	post, postErr := db.Post(postName(r))
	if err := errors.Join(whenErr, playedErr, postErr); err != nil {
		return r, err
	}
	fell := when.Opens(when.Current(sc.Now))
	late, begun := sc.Now.Sub(fell) > maxLate, !r.SentAt.Before(r.DueAt) && !r.SentAt.Before(fell)
	playedToday := len(played) > 0 && played[len(played)-1].Date == live
	cameToday := r.SentFor == live && post != nil && post.Sent
	switch {
	case len(played) == 0 && sc.Now.Sub(r.SetAt) > maxIdle:
		// Its time shows when it ended, so that it can be brought back if the clock was wrong.
		r.Ended, r.DueAt = reason.Reason{Code: "remind.idle"}.Encode(), when.NextOpening(sc.Now)
	case sent || late || playedToday || cameToday || !sc.Settings.RemovedAt.IsZero():
		r.DueAt = when.NextOpening(sc.Now)
	case !begun: // a message keeps its date, and so its name, if the day turns between two tries
		r.SentFor, r.SentAt = live, sc.Now
	}
	return r, nil
}

// postName is the outbox's name for the message that was last tried.
func postName(r store.Reminder) string { return "reminder/" + r.ID + "/" + string(r.SentFor) }

// enterClub refuses the reminder of a player who can no longer see a club's channel. If they have
// chosen nothing yet it chooses the club, so that a plain word answers the reminder.
func (s *Service) enterClub(ctx context.Context, sc *scope.Scope, user chat.ID) error {
	info, err := s.Access.Channel(ctx, sc.Group, user, sc.Settings.ClubChannel, access.Fresh)
	if !info.Visible() {
		return cmp.Or[error](err, &chat.ChannelError{Code: "choice.left_channel"})
	}
	return sc.Update(ctx, func(tx *store.Tx) error {
		if chosen, err := tx.HasChosen(user); chosen || err != nil {
			return err
		}
		return tx.Choose(user)
	})
}

func (s *Service) send(ctx context.Context, sc *scope.Scope, r store.Reminder) error {
	if sc.Group.IsClub() {
		if err := s.enterClub(ctx, sc, r.User); err != nil {
			return err
		}
	}
	streak, _ := standings.Streak(sc.Read(ctx), r.User, sc.Live()) // the message can do without it
	_, err := s.Outbox.Send(ctx, outbox.Message{
		Group: r.Group, To: r.User, Name: postName(r), DueAt: r.DueAt,
		Reply: reminderMessage(s.View.For(sc), r, sc.Settings.ClubChannel, sc.Live(), s.Daily.Offered(sc), streak),
	})
	return err
}
