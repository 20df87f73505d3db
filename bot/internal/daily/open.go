package daily

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// open returns the day of a date, which is the live one or later. If that day is not open
// yet, it opens it and closes the one before.
func (u dayUpdate) open(date calendar.Date) (*store.Day, error) {
	previous := u.OpenDay()
	if previous != nil && previous.Date == date {
		return previous, nil
	}
	day, err := u.toOpen(date)
	if err != nil {
		return nil, err
	}
	if previous != nil {
		previous.ClosesAt, previous.Excused = u.Now, true
		if err := u.tx.SaveDay(*previous); err != nil {
			return nil, err
		}
	}
	if u.Latest != nil {
		if err := u.tx.DropUnranked(u.Latest.Date); err != nil {
			return nil, err
		}
	}
	u.Latest = day
	return day, errors.Join(u.tx.SaveDay(*day), u.tx.Wake(store.TotalsTask, "", u.Now.Add(standings.SettleAfter)))
}

func (u dayUpdate) openLive() error {
	_, err := u.open(u.Live())
	return err
}

// toOpen returns a date's day as it is to be opened: the league's, or else the group's own.
func (u dayUpdate) toOpen(date calendar.Date) (*store.Day, error) {
	if shared, err := u.leagueDay(date); shared != nil || err != nil {
		return shared, err
	}
	day, err := u.tx.Day(date)
	if day == nil {
		return nil, cmp.Or[error](err, &notMadeError{date})
	}
	day.ClosesAt, day.ChosenGame = u.Calendar.Closes(date), u.Settings.ChosenGame
	return day, nil
}

// maxMadeBack is how many days back the puzzles of a date that nobody opened are made.
const maxMadeBack = 366

// ClosedDay returns a day before the live one. One that nobody opened is made, and stored as closed.
func (s *Service) ClosedDay(ctx context.Context, sc *scope.Scope, date calendar.Date) (day *store.Day, err error) {
	day, err = sc.Day(sc.Read(ctx), date)
	if err != nil || day != nil && !day.ClosesAt.IsZero() && !day.ClosesAt.After(sc.Now) {
		return day, err
	}
	err = s.update(ctx, sc, func(u dayUpdate) error {
		day, err = u.backfill(date)
		return err
	})
	return day, err
}

func (u dayUpdate) backfill(date calendar.Date) (*store.Day, error) {
	switch {
	case date >= u.Live():
		return nil, reason.Mistake(reason.Reason{Code: "earlier.to_come", Date: string(date), Fix: action.Daily.With()})
	case date < u.Live().Add(-maxMadeBack):
		return nil, reason.Mistake(reason.Reason{Code: "earlier.too_old", Fix: action.Daily.With("yesterday")})
	case !u.Calendar.Plays(date):
		return nil, reason.Mistake(reason.Reason{Code: "earlier.day_off", Date: string(date), Fix: action.Daily.With(string(u.Calendar.Previous(date)))})
	}
	day, err := u.tx.Day(date)
	if err == nil && day == nil && u.League != nil {
		day, err = u.tx.League(u.Team.League).Day(date)
		if day != nil && day.ClosesAt.After(u.Now) {
			return nil, scope.StillInPlay(day.ClosesAt)
		} else if day != nil && !day.ClosesAt.IsZero() {
			return day, u.tx.SaveUnseenDay(*day)
		}
		day = nil
	}
	if day == nil {
		return nil, cmp.Or[error](err, &notMadeError{date})
	}
	if !day.ClosesAt.IsZero() {
		return day, nil
	}
	// It closed at once, so it is never live and no ranked attempt can begin.
	day.ClosesAt = u.Now.Add(-24 * time.Hour)
	return day, u.tx.SaveUnseenDay(*day)
}
