package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// Schedule has the daily post go to a channel by a calendar. It returns the channel that the post has left, if any.
func (s *Service) Schedule(ctx context.Context, sc *scope.Scope, c calendar.Calendar, channel chat.ID) (left chat.ID, _ error) {
	if sc.League != nil && c.String() != sc.Calendar.String() {
		err := s.changeShared(ctx, sc, func(u dayUpdate) error { return u.changeCalendar(c) })
		if reason.IsMistake(err) {
			err = reason.Mistake(reason.Reason{Code: "league.own_channel", Fix: action.Schedule.With(sc.Calendar.String())})
		}
		if err != nil {
			return "", err
		}
	}
	err := s.update(ctx, sc, func(u dayUpdate) error {
		if u.Posting() && u.Schedule.Channel != channel {
			left = u.Schedule.Channel
		}
		return errors.Join(u.reschedule(c, channel), u.wake())
	})
	return left, err
}

// Pause stops the daily post, because an admin asked.
func (s *Service) Pause(ctx context.Context, sc *scope.Scope) error {
	return s.update(ctx, sc, func(u dayUpdate) error {
		if !u.HasChannel() {
			return reason.Mistake(reason.Reason{Code: "schedule.nothing_to_pause"})
		}
		return u.pause("")
	})
}

// PauseFor stops the daily post because it cannot be sent, and keeps the reason for the admins.
func (s *Service) PauseFor(ctx context.Context, sc *scope.Scope, why reason.Reason) error {
	return s.update(ctx, sc, func(u dayUpdate) error {
		return errors.Join(u.pause(why.Encode()), u.tx.NoteFailure(why.Encode(), u.Now))
	})
}
