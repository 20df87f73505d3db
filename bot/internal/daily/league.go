package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// followLeague brings a group in line with its league. Each of a member's requests and tasks starts
// with it, so a date that another team has opened is guarded in groups that have not looked at it.
func (s *Service) followLeague(ctx context.Context, sc *scope.Scope) error {
	if sc.League == nil || hasLeagueSettings(sc) && sc.Team.PlaysOn(sc.Live()) && !lacksLeagueDay(sc) {
		return nil
	}
	return s.update(ctx, sc, func(u dayUpdate) error {
		if u.League != nil && lacksLeagueDay(u.Scope) {
			return u.openLive()
		}
		return nil
	})
}

func hasLeagueDays(sc *scope.Scope) bool {
	return sc.Schedule != nil && sc.Calendar.DaysOff == sc.League.Calendar.DaysOff
}

func hasLeagueSettings(sc *scope.Scope) bool {
	return hasLeagueDays(sc) && sc.Settings.Language == sc.League.Settings.Language && sc.Settings.ChosenGame == sc.League.Settings.ChosenGame
}

func lacksLeagueDay(sc *scope.Scope) bool {
	newest := sc.League.OpenDay()
	return sc.OpenDay() == nil && newest != nil && newest.Date >= sc.Live()
}

// CalendarIn returns the calendar that a group has in a league: its own hour and zone, and the
// league's days. A group that never chose an hour starts with the league's.
func CalendarIn(league, member *scope.Scope) calendar.Calendar {
	c := league.Calendar
	if member.Schedule != nil {
		c.Minute, c.Zone = member.Calendar.Minute, member.Calendar.Zone
	}
	return c
}

// copyLeagueSettings copies the league's settings, or ends a membership whose last day has closed.
func (u dayUpdate) copyLeagueSettings() error {
	if u.League == nil || hasLeagueSettings(u.Scope) && u.Team.PlaysOn(u.Live()) {
		return nil
	}
	if !u.Team.PlaysOn(u.Live()) {
		u.League, u.Team = nil, nil
		return u.tx.EndMembership()
	}
	if !hasLeagueDays(u.Scope) {
		if err := u.copyLeagueDays(); err != nil {
			return err
		}
	}
	theirs := u.League.Settings
	u.Settings.Language, u.Settings.ChosenGame = theirs.Language, theirs.ChosenGame
	return errors.Join(u.tx.SetLanguage(theirs.Language, u.Now), u.tx.SetChosenGame(theirs.ChosenGame))
}

// copyLeagueDays first opens the live date if the league is playing it, since that may be a day off from now on.
func (u dayUpdate) copyLeagueDays() error {
	c := CalendarIn(u.League, u.Scope)
	u.Calendar.Minute, u.Calendar.Zone = c.Minute, c.Zone
	shared, err := u.tx.League(u.Team.League).Day(u.Live())
	if shared != nil && shared.ClosesAt.After(u.Now) || err == nil && c.Opens(u.liveBy(c)).After(u.Now) {
		err = u.openLive()
	}
	if err != nil {
		return err
	}
	return u.changeCalendar(c)
}

// FoundLeague gives a new league its founder's calendar and settings, and the day that the founder
// has open. The function found runs in the league's first transaction.
func (s *Service) FoundLeague(ctx context.Context, founder *scope.Scope, id chat.ID, found func(*store.Tx) error) error {
	league, err := s.Scopes.Read(ctx, id, "")
	if err != nil {
		return err
	}
	// A day that was opened early is not one that the calendar would have now.
	today, settings := founder.OpenDay(), founder.Settings
	adopted := today != nil && today.League == "" && today.Date == founder.Calendar.Current(founder.Now)
	err = s.update(ctx, league, func(u dayUpdate) error {
		err := errors.Join(found(u.tx), u.tx.SetLanguage(settings.Language, u.Now), u.tx.SetChosenGame(settings.ChosenGame), u.changeCalendar(founder.Calendar))
		if err != nil || !adopted {
			return err
		}
		return u.tx.SaveDay(store.Day{Date: today.Date, Rounds: today.Rounds, Language: today.Language, ChosenGame: today.ChosenGame, ClosesAt: today.ClosesAt})
	})
	if err != nil {
		return err
	}
	return s.update(ctx, founder, func(u dayUpdate) error {
		if day := u.OpenDay(); adopted && day != nil && day.Date == today.Date && day.Language == today.Language {
			day.League = id
			return errors.Join(u.tx.SaveDay(*day), u.tx.ScoreTeam(*day))
		}
		return nil
	})
}
