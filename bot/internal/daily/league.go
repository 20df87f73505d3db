package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// leagueDayError means that a league's live day has to be opened, under its own lock, before a team can copy it.
type leagueDayError struct{ league chat.ID }

func (e *leagueDayError) Error() string { return "the day of " + string(e.league) + " is not open" }

// FollowLeague brings a group in line with its league. Each of a member's requests and tasks starts with it,
// so the league's day closes for all at once, and is guarded in groups that have not looked at it.
func (s *Service) FollowLeague(ctx context.Context, group chat.ID) error {
	g, err := s.read(ctx, group)
	if err != nil || g.league == nil {
		return err
	}
	shared, err := g.leaguesCopy(s.Store.Read(ctx, group))
	moved := shared != nil && !shared.ClosesAt.Equal(g.latest.ClosesAt)
	if err != nil || !moved && g.hasLeagueSettings() && g.team.PlaysOn(g.league.live()) && !g.lacksLeagueDay() {
		return err
	}
	_, err = s.update(ctx, group, func(u dayUpdate) error {
		if u.league != nil && u.lacksLeagueDay() {
			return u.openLive()
		}
		return nil
	})
	return err
}

// leaguesCopy returns the league's own record of the group's latest day, or nil.
func (g *groupDay) leaguesCopy(db store.Reader) (*store.Day, error) {
	if g.latest == nil || g.latest.League != g.team.League {
		return nil, nil
	}
	return db.League(g.team.League).Day(g.latest.Date)
}

func (g *groupDay) hasLeagueCalendar() bool {
	return g.schedule != nil && g.calendar.String() == g.league.calendar.String()
}

func (g *groupDay) hasLeagueSettings() bool {
	return g.hasLeagueCalendar() && g.state.Language == g.league.state.Language && g.state.ChosenGame == g.league.state.ChosenGame
}

func (g *groupDay) lacksLeagueDay() bool {
	return g.opened() == nil && g.league.opened() != nil && g.live() == g.league.live()
}

// followLeague copies the league's closing time and settings, or ends a membership whose last day has closed.
func (u dayUpdate) followLeague() error {
	if u.league == nil {
		return nil
	}
	shared, err := u.leaguesCopy(u.tx.Reader)
	if shared != nil && !shared.ClosesAt.Equal(u.latest.ClosesAt) {
		moveClosing(u.latest, shared.ClosesAt)
		err = u.tx.SaveDay(*u.latest)
	}
	if err == nil && !u.hasLeagueCalendar() {
		err = u.changeCalendar(u.league.calendar)
	}
	switch theirs := u.league.state; {
	case err != nil:
		return err
	case !u.team.PlaysOn(u.league.live()):
		u.league, u.team = nil, nil
		return u.tx.DropTeam()
	case !u.hasLeagueSettings():
		u.state.Language, u.state.ChosenGame = theirs.Language, theirs.ChosenGame
		return errors.Join(u.tx.SetLanguage(theirs.Language, u.now), u.tx.SetChosenGame(theirs.ChosenGame))
	}
	return nil
}

// copyLeagueDay returns the league's live day as the group's, in place of any that the group made ahead.
func (u dayUpdate) copyLeagueDay() (*store.Day, error) {
	shared := u.league.opened()
	if shared == nil {
		return nil, &leagueDayError{u.team.League}
	}
	day := *shared
	day.League = u.team.League
	return &day, u.tx.DropUnopened()
}

// FoundLeague gives a new league its founder's calendar and settings, and the day that the founder has open. Found
// runs in the same transaction.
func (s *Service) FoundLeague(ctx context.Context, league, founder chat.ID, found func(*store.Tx) error) error {
	g, err := s.read(ctx, founder)
	if err != nil {
		return err
	}
	// A day that was opened early is not one that the calendar would have now.
	today := g.opened()
	adopted := today != nil && today.League == "" && today.Date == g.calendar.Current(g.now)
	_, err = s.update(ctx, league, func(u dayUpdate) error {
		err := errors.Join(found(u.tx), u.tx.SetLanguage(g.state.Language, u.now), u.tx.SetChosenGame(g.state.ChosenGame), u.changeCalendar(g.calendar))
		if err != nil || !adopted {
			return err
		}
		return u.tx.SaveDay(store.Day{Date: today.Date, Rounds: today.Rounds, Language: today.Language, ChosenGame: today.ChosenGame, ClosesAt: today.ClosesAt})
	})
	if err != nil {
		return err
	}
	_, err = s.update(ctx, founder, func(u dayUpdate) error {
		if day := u.opened(); adopted && day != nil && day.Date == today.Date {
			day.League = league
			return errors.Join(u.tx.SaveDay(*day), u.tx.ScoreTeam(*day))
		}
		return nil
	})
	return err
}
