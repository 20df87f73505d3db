package daily

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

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
	return errors.Join(err, s.followLeague(ctx, sc))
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

// SetLanguage sets a group's language, and has the puzzles that were made ahead made again.
func (s *Service) SetLanguage(ctx context.Context, sc *scope.Scope, code string) error {
	return s.changeShared(ctx, sc, func(u dayUpdate) error {
		return errors.Join(u.tx.SetLanguage(code, u.Now), u.tx.Wake(store.DailyTask, "", u.Now))
	})
}
