package remind

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// pause is how long after a player's last move a new reminder must come, for their plain messages to go to its group.
const pause = time.Hour

// Named returns the reminder that a button in a direct message names. It is a mistake if
// that is not the sender's, or has ended and was last sent long ago.
func (s *Service) Named(ctx context.Context, r scope.Request, id string) (*store.Reminder, error) {
	usable, err := s.usable(ctx, r.User)
	if i := slices.IndexFunc(usable, func(reminder store.Reminder) bool { return reminder.ID == id }); i >= 0 {
		return &usable[i], nil
	}
	return nil, cmp.Or(err, reason.Mistake(reason.Reason{Code: "remind.expired"}))
}

// Followed returns the reminder whose group a typed move in a direct message is for, or nil
// if it is for the conversation's own puzzles. That is wherever the sender played last, but
// after a pause a bare word answers the latest reminder.
func (s *Service) Followed(ctx context.Context, r scope.Request) (followed *store.Reminder, _ error) {
	usable, err := s.usable(ctx, r.User)
	if len(usable) == 0 {
		return nil, err
	}
	own, err := r.Scope.Read(ctx).LatestActivity(r.Request)
	if err != nil || own.Game != nil && own.Game.Ending == store.Running {
		return nil, err
	}
	playedAt := time.UnixMilli(own.Focus)
	for _, reminder := range usable {
		if reminder.UsedAt.After(playedAt) {
			followed, playedAt = &reminder, reminder.UsedAt
		}
	}
	latest := slices.MaxFunc(usable, func(a, b store.Reminder) int { return a.SentAt.Compare(b.SentAt) })
	if r.Source == chat.Messaged && latest.SentAt.Sub(playedAt) > pause {
		return &latest, nil
	}
	return followed, nil
}

// usable leaves out a club's reminders, whose buttons name the club itself.
func (s *Service) usable(ctx context.Context, user chat.ID) ([]store.Reminder, error) {
	reminders, err := s.Store.RemindersOf(ctx, user)
	return slices.DeleteFunc(reminders, func(r store.Reminder) bool {
		return r.Group.IsClub() || r.SentAt.IsZero() || r.Ended != "" && s.Now().Sub(r.SentAt) > maxIdle
	}), err
}
