package daily

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// change applies a setting that a league shares: to a group that is in none, or for a league's founder to the
// league. It is a mistake for any other member.
func (s *Service) change(ctx context.Context, group chat.ID, apply func(dayUpdate) error) error {
	g, err := s.read(ctx, group)
	if err != nil {
		return err
	}
	if g.league == nil {
		_, err := s.update(ctx, group, apply)
		return err
	}
	teams, err := s.Store.Read(ctx, g.team.League).Teams(g.league.live())
	if err != nil || store.Founder(teams) != group {
		return cmp.Or(err, reason.Mistake(reason.Reason{Code: "league.founder_only"}))
	}
	if _, err := s.update(ctx, g.team.League, apply); err != nil {
		return err
	}
	// A team that is missed here catches up at its next request or post.
	for _, team := range teams {
		err = cmp.Or(err, s.Store.Update(ctx, team.Group, func(tx *store.Tx) error { return tx.Wake(store.DailyTask, "", s.Now()) }))
	}
	return errors.Join(err, s.FollowLeague(ctx, group))
}

// SetDays changes the days of the week in a group's schedule, and nothing else about it.
func (s *Service) SetDays(ctx context.Context, group chat.ID, off calendar.DaysOff) error {
	return s.change(ctx, group, func(u dayUpdate) error {
		if u.schedule == nil {
			return reason.Mistake(reason.Reason{Code: "setting.days_need_schedule", Fix: "/wordbot-admin schedule " + off.String()})
		}
		c := u.calendar
		c.DaysOff = off
		return u.changeCalendar(c)
	})
}

// SetChosenGame sets the only daily that a group gets, or with "" all of them.
func (s *Service) SetChosenGame(ctx context.Context, group chat.ID, name string) error {
	return s.change(ctx, group, func(u dayUpdate) error { return u.tx.SetChosenGame(name) })
}

// SetLanguage sets a group's language, and has the puzzles that were made ahead made again.
func (s *Service) SetLanguage(ctx context.Context, group chat.ID, code string) error {
	return s.change(ctx, group, func(u dayUpdate) error {
		return errors.Join(u.tx.SetLanguage(code, u.now), u.tx.Wake(store.DailyTask, "", u.now))
	})
}
