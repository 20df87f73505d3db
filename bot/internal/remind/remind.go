// Package remind sends a player who asks for it one direct message on the days when they have not played.
package remind

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Service is safe for concurrent use.
type Service struct {
	Store  *store.Store
	Access *access.Service
	Daily  *daily.Service
	View   *view.View
	Outbox *outbox.Outbox
	Now    func() time.Time
}

// Command answers /wordbot remind. Its errors may be a player's mistakes.
func (s *Service) Command(ctx context.Context, r scope.Request) (chat.Reply, error) {
	switch {
	case r.Text == "":
		return s.show(ctx, r)
	case words.SaysOff(r.Text):
		return s.stop(ctx, r)
	}
	when, err := calendar.Parse(action.Remind, r.Text, r.Scope.Calendar.Zone)
	if err != nil {
		return chat.Reply{}, err
	}
	if when.DaysOff != calendar.EveryDay {
		when.DaysOff = calendar.EveryDay
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "remind.no_weekdays", Fix: action.Remind.With(when.String())})
	}
	if err := s.set(ctx, r, when); err != nil {
		return chat.Reply{}, err
	}
	return s.show(ctx, r)
}

func (s *Service) show(ctx context.Context, r scope.Request) (chat.Reply, error) {
	reminder, err := r.Scope.Read(ctx).OwnReminder(r.User)
	if reminder == nil || reminder.Ended != "" {
		return noReminder(s.View.For(r.Scope), reminder, r.Scope.Calendar.Zone.String()), err
	}
	when, err := timesOf(*reminder, r.Scope.Calendar)
	if err != nil {
		return chat.Reply{}, err
	}
	return reminderSet(s.View.For(r.Scope), when, reminder.DueAt, r.Scope.Calendar), nil
}

func (s *Service) set(ctx context.Context, r scope.Request, when calendar.Calendar) error {
	return r.Scope.Update(ctx, func(tx *store.Tx) error {
		earlier, err := tx.OwnReminder(r.User)
		if err != nil {
			return err
		}
		reminder := *cmp.Or(earlier, &store.Reminder{User: r.User, ID: strings.ToLower(rand.Text()[:10])})
		reminder.Channel = r.Channel
		reminder.Minute, reminder.Zone, reminder.SetAt, reminder.Ended = when.Minute, when.Zone.String(), s.Now(), ""
		if leftOut := reminder.Zone == r.Scope.Calendar.Zone.String() && !strings.Contains(strings.ToLower(r.Text), strings.ToLower(reminder.Zone)); leftOut {
			reminder.Zone = ""
		}
		when.DaysOff = r.Scope.Calendar.DaysOff
		reminder.DueAt = when.NextOpening(s.Now())
		return errors.Join(tx.SaveReminder(reminder), tx.Wake(store.ReminderTask, reminder.ID, reminder.DueAt))
	})
}

// stop ends the sender's reminder in a group. In a direct message that has puzzles of its own, it ends them all.
func (s *Service) stop(ctx context.Context, r scope.Request) (chat.Reply, error) {
	reminders, err := s.Store.RemindersOf(ctx, r.User)
	outcome := reason.Code("remind.none_to_stop")
	for _, reminder := range reminders {
		if reminder.Ended == "" && (reminder.Group == r.Group || r.Group.IsPersonal()) {
			err = errors.Join(err, s.end(ctx, reminder.Group, r.User, reason.Reason{Code: "remind.off"}))
			outcome = "remind.stopped"
		}
	}
	return s.View.For(r.Scope).Answer(reason.Reason{Code: outcome}), err
}

// EndFor stops the reminder of a player whom an admin has removed.
func (s *Service) EndFor(ctx context.Context, group, user chat.ID) error {
	return s.end(ctx, group, user, reason.Reason{Code: "remind.removed"})
}

// end stops a player's reminder, if they have one. Its row stays, for the buttons that were sent.
func (s *Service) end(ctx context.Context, group, user chat.ID, why reason.Reason) error {
	return s.Store.Update(ctx, group, func(tx *store.Tx) error {
		reminder, err := tx.OwnReminder(user)
		if reminder == nil {
			return err
		}
		reminder.Ended = why.Encode()
		return tx.SaveReminder(*reminder)
	})
}

// timesOf returns when a reminder falls due. It rests on the days when its group does.
func timesOf(r store.Reminder, group calendar.Calendar) (when calendar.Calendar, err error) {
	when = calendar.Calendar{Minute: r.Minute, Zone: group.Zone, DaysOff: group.DaysOff}
	if r.Zone != "" {
		when.Zone, err = calendar.LoadZone(r.Zone)
	}
	return when, err
}
