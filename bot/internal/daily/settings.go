package daily

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Schedule has the daily post go to a channel by a calendar. It returns the channel that the post has left, if any.
func (s *Service) Schedule(ctx context.Context, sc *scope.Scope, c calendar.Calendar, channel chat.ID) (left chat.ID, _ error) {
	if err := s.shareCalendar(ctx, sc, c); err != nil {
		return "", err
	}
	err := s.update(ctx, sc, func(u dayUpdate) error {
		if u.Posting() && u.Schedule.Channel != channel {
			left = u.Schedule.Channel
		}
		move := u.reschedule
		if u.League != nil {
			move = u.moveTeamHour
		}
		return errors.Join(move(c, channel), u.wake())
	})
	return left, cmp.Or(err, s.Retime(ctx, sc))
}

// shareCalendar makes a founder's new calendar the league's. Any other team must keep the league's days.
func (s *Service) shareCalendar(ctx context.Context, sc *scope.Scope, c calendar.Calendar) error {
	if sc.League == nil || c.String() == sc.Calendar.String() {
		return nil
	}
	teams, err := sc.Teams(ctx)
	change := func(u dayUpdate) error { return u.changeCalendar(c) }
	switch err = cmp.Or(err, checkTeamHour(sc, c)); {
	case err != nil:
		return err
	case store.Founder(teams) != sc.Group && c.DaysOff != sc.Calendar.DaysOff:
		c.DaysOff = sc.Calendar.DaysOff
		return reason.Mistake(reason.Reason{Code: "teams.own_hour", Fix: action.Schedule.With(c.String())})
	case store.Founder(teams) != sc.Group:
		return nil
	case c.DaysOff == sc.Calendar.DaysOff:
		return s.update(ctx, sc.League, change)
	}
	return s.changeShared(ctx, sc, change)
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

// Suspend stops the daily post because its channel is no longer the group's. That is no failure.
func (s *Service) Suspend(ctx context.Context, sc *scope.Scope, why reason.Reason) error {
	return s.update(ctx, sc, func(u dayUpdate) error { return u.pause(why.Encode()) })
}

// changeShared applies a setting that a league's teams share. In a group that is in no league it changes
// the group, and in a league's founder it changes the league. In any other team it is a mistake.
func (s *Service) changeShared(ctx context.Context, sc *scope.Scope, apply func(dayUpdate) error) error {
	if sc.League == nil {
		return s.update(ctx, sc, apply)
	}
	teams, err := sc.Teams(ctx)
	if err != nil || store.Founder(teams) != sc.Group {
		return cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.founder_only"}))
	}
	if err := s.update(ctx, sc.League, apply); err != nil {
		return err
	}
	// A team that is missed here catches up at its next request or post.
	for _, team := range teams {
		err = cmp.Or(err, s.Scopes.Store.Update(ctx, team.Group, func(tx *store.Tx) error { return tx.Wake(store.DailyTask, "", sc.Now) }))
	}
	return errors.Join(err, s.followLeague(ctx, sc), s.Retime(ctx, sc))
}

// SetDays changes the days of the week in a group's schedule, and nothing else about it.
func (s *Service) SetDays(ctx context.Context, sc *scope.Scope, off calendar.DaysOff) error {
	return s.changeShared(ctx, sc, func(u dayUpdate) error {
		if u.Schedule == nil {
			return reason.Mistake(reason.Reason{Code: "setting.days_need_schedule", Fix: action.Schedule.With(off.String())})
		}
		c := u.Calendar
		c.DaysOff = off
		return u.changeCalendar(c)
	})
}

// SetChosenGame sets the only daily that a group gets, or with "" all of them.
func (s *Service) SetChosenGame(ctx context.Context, sc *scope.Scope, name string) error {
	return s.changeShared(ctx, sc, func(u dayUpdate) error { return u.tx.SetChosenGame(name) })
}
