package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// followLeague brings a group in line with its league. Each of a member's requests and tasks starts with it,
// so the league's day closes for all at once, and is guarded in groups that have not looked at it.
func (s *Service) followLeague(ctx context.Context, sc *scope.Scope) error {
	if sc.League == nil {
		return nil
	}
	shared, err := leaguesCopy(sc, sc.Read(ctx))
	moved := shared != nil && !shared.ClosesAt.Equal(sc.Latest.ClosesAt)
	if err != nil || !moved && hasLeagueSettings(sc) && sc.Team.PlaysOn(sc.League.Live()) && !lacksLeagueDay(sc) {
		return err
	}
	return s.update(ctx, sc, func(u dayUpdate) error {
		if u.League != nil && lacksLeagueDay(u.Scope) {
			return u.openLive()
		}
		return nil
	})
}

// leaguesCopy returns the league's own record of the group's latest day, or nil.
func leaguesCopy(sc *scope.Scope, db store.Reader) (*store.Day, error) {
	if sc.Latest == nil || sc.Latest.League != sc.Team.League {
		return nil, nil
	}
	return sc.League.Day(db.League(sc.League.Group), sc.Latest.Date)
}

func hasLeagueCalendar(sc *scope.Scope) bool {
	return sc.Schedule != nil && sc.Calendar.String() == sc.League.Calendar.String()
}

func hasLeagueSettings(sc *scope.Scope) bool {
	return hasLeagueCalendar(sc) && sc.Settings.Language == sc.League.Settings.Language && sc.Settings.ChosenGame == sc.League.Settings.ChosenGame
}

func lacksLeagueDay(sc *scope.Scope) bool {
	return sc.OpenDay() == nil && sc.League.OpenDay() != nil && sc.Live() == sc.League.Live()
}

// copyLeagueSettings copies the league's closing time and settings, or ends a membership whose last day has closed.
func (u dayUpdate) copyLeagueSettings() error {
	if u.League == nil {
		return nil
	}
	shared, err := leaguesCopy(u.Scope, u.tx.Reader)
	if shared != nil && !shared.ClosesAt.Equal(u.Latest.ClosesAt) {
		moveClosing(u.Latest, shared.ClosesAt)
		err = u.tx.SaveDay(*u.Latest)
	}
	if err == nil && !u.Team.PlaysOn(u.League.Live()) {
		u.League, u.Team = nil, nil
		return u.tx.EndMembership()
	}
	if err == nil && !hasLeagueCalendar(u.Scope) {
		err = u.changeCalendar(u.League.Calendar)
	}
	if err != nil || hasLeagueSettings(u.Scope) {
		return err
	}
	theirs := u.League.Settings
	u.Settings.Language, u.Settings.ChosenGame = theirs.Language, theirs.ChosenGame
	return errors.Join(u.tx.SetLanguage(theirs.Language, u.Now), u.tx.SetChosenGame(theirs.ChosenGame))
}

// copyLeagueDay returns the league's live day as the group's, in place of any that the group made ahead.
func (u dayUpdate) copyLeagueDay() (*store.Day, error) {
	shared := u.League.OpenDay()
	if shared == nil {
		return nil, &leagueDayError{u.League}
	}
	day := *shared
	day.League = u.Team.League
	return &day, u.tx.DropUnopened()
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
		if day := u.OpenDay(); adopted && day != nil && day.Date == today.Date {
			day.League = id
			return errors.Join(u.tx.SaveDay(*day), u.tx.ScoreTeam(*day))
		}
		return nil
	})
}
