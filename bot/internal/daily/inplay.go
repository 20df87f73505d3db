package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// leagueDay returns the league's puzzles of a date as the group is to open them. It returns nil if the group may not
// have them: the date is over for the league and its answers are out, or the group's own calendar has not come to it.
func (u dayUpdate) leagueDay(date calendar.Date) (*store.Day, error) {
	if u.League == nil || u.Calendar.Opens(date).After(u.Now) {
		return nil, nil
	}
	day, err := u.tx.League(u.Team.League).Day(date)
	opened := day != nil && !day.ClosesAt.IsZero()
	if err != nil || opened && !day.ClosesAt.After(u.Now) || !opened && !u.League.Calendar.Plays(date) {
		return nil, err
	}
	closes := u.Calendar.Closes(date)
	if !opened || day.ClosesAt.Before(closes) {
		return nil, &leagueDayError{u.League, date, closes}
	}
	day.League, day.ClosesAt, day.Excused = u.Team.League, closes, false
	return day, u.tx.DropUnopened()
}

// putInPlay opens a date in a league, until its last team closes it and at least until a time. A date that is over stays so.
func (u dayUpdate) putInPlay(date calendar.Date, atLeast time.Time) error {
	day, err := u.tx.Day(date)
	switch {
	case day == nil:
		return cmp.Or[error](err, &notMadeError{date})
	case day.ClosesAt.IsZero():
		day.ChosenGame = u.Settings.ChosenGame
	case !day.ClosesAt.After(u.Now):
		return nil
	}
	day.ClosesAt, err = u.LastClosing(u.tx.Reader, date)
	if day.ClosesAt.Before(atLeast) {
		day.ClosesAt = atLeast
	}
	return cmp.Or(err, u.tx.SaveDay(*day))
}

// Retime brings up to date how long the dates of a group's league stay in play, after a change of its teams or their hours.
func (s *Service) Retime(ctx context.Context, sc *scope.Scope) error {
	if sc.League == nil {
		return nil
	}
	db := sc.League.Read(ctx)
	days, err := db.DaysInPlay(sc.Now)
	for _, day := range days {
		last, readErr := sc.League.LastClosing(db, day.Date)
		if err = cmp.Or(err, readErr); err == nil && !last.Equal(day.ClosesAt) {
			err = s.update(ctx, sc.League, func(u dayUpdate) error { return u.putInPlay(day.Date, u.Now) })
		}
	}
	return err
}

// checkTeamHour refuses an hour that would keep open longer a date that the team got sooner by its last move.
func checkTeamHour(sc *scope.Scope, c calendar.Calendar) error {
	if live := sc.Live(); live == sc.Team.EarlyDay && c.Opens(live).After(sc.Calendar.Opens(live)) {
		return reason.Mistake(reason.Reason{Code: "teams.came_early", At: sc.ClosesAt(), Distant: true})
	}
	return nil
}

// moveTeamHour is [dayUpdate.reschedule] for a team. Once the team is under way, a new hour
// does not change which date is live, so it brings back no date and shows none at once.
func (u dayUpdate) moveTeamHour(c calendar.Calendar, channel chat.ID) error {
	former, underWay := u.Calendar, u.HasChannel() || u.Latest != nil && u.Latest.League != ""
	err := checkTeamHour(u.Scope, c)
	if err == nil && underWay && (u.liveBy(c) != u.Live() || c.Opens(u.Live()).After(u.Now)) {
		err = u.openLive()
	}
	if err == nil {
		err = u.reschedule(c, channel)
	}
	if next := c.Current(u.ClosesAt()); err == nil && underWay && c.Opens(next).Before(former.Opens(next)) {
		return u.tx.SetEarlyDay(next)
	}
	return err
}

// liveBy returns the date that would be live with another calendar.
func (u dayUpdate) liveBy(c calendar.Calendar) calendar.Date {
	other := *u.Scope
	other.Calendar = c
	return other.Live()
}

// teamClosing returns when a team's open day closes by a new calendar. Unlike a group's own day, it
// never runs on past its date's closing time, so no series of moves keeps it in play.
func teamClosing(day *store.Day, c calendar.Calendar, now time.Time) time.Time {
	if closes := c.Closes(day.Date); closes.After(now) {
		return closes
	}
	return slices.MinFunc([]time.Time{day.ClosesAt, c.NextOpening(now)}, time.Time.Compare)
}
