package daily

import (
	"cmp"
	"errors"

	"github.com/wordbot/wordbot/bot/internal/calendar"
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
	if u.League != nil && u.League.Live() == date {
		return u.copyLeagueDay()
	}
	day, err := u.tx.Day(date)
	if day == nil {
		return nil, cmp.Or[error](err, &notMadeError{date})
	}
	day.ClosesAt, day.ChosenGame = u.Calendar.Closes(date), u.Settings.ChosenGame
	return day, nil
}
