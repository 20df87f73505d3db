package daily

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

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
	if err == nil && day == nil && u.League != nil && date < u.League.Live() {
		day, err = u.tx.League(u.Team.League).Day(date)
		if day != nil && !day.ClosesAt.IsZero() {
			return day, u.tx.SaveDay(*day)
		}
	}
	if day == nil {
		return nil, cmp.Or[error](err, &notMadeError{date})
	}
	if !day.ClosesAt.IsZero() {
		return day, nil
	}
	// It closed at once, so it is never live and no ranked attempt can begin.
	day.ClosesAt = u.Now.Add(-24 * time.Hour)
	return day, u.tx.SaveDay(*day)
}
