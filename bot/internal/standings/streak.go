package standings

import (
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// KeepStreak records that a player kept their streak on a date, and so the group's.
func KeepStreak(tx *store.Tx, user chat.ID, date calendar.Date) error {
	return errors.Join(keep(tx, user, date), keep(tx, store.WholeGroup, date))
}

// keep stores the streak's length with each kept date, so that nothing has to walk
// back through the history.
func keep(tx *store.Tx, user chat.ID, date calendar.Date) error {
	previous, err := tx.StreakBy(user, date)
	if err != nil || previous.Date == date {
		return err
	}
	// A date kept in its minutes of grace may join up with the next.
	later, err := tx.StreaksAfter(user, date)
	if err != nil {
		return err
	}
	for _, kept := range append([]store.Streak{{Date: date}}, later...) {
		length, err := carried(tx.Reader, previous, kept.Date)
		if err != nil {
			return err
		}
		previous = store.Streak{Date: kept.Date, Length: length + 1}
		if err := tx.SaveStreak(user, previous); err != nil {
			return err
		}
	}
	return nil
}

// Streak returns a streak's length while a date is live, which breaks none until it closes.
func Streak(db store.Reader, user chat.ID, live calendar.Date) (int, error) {
	last, err := db.StreakBy(user, live)
	if err != nil {
		return 0, err
	}
	return carried(db, last, live)
}

// carried returns the length that a streak brings to a later date: all of it, or 0 if a date between was missed.
func carried(db store.Reader, last store.Streak, date calendar.Date) (int, error) {
	if last.Length == 0 || last.Date.Add(1) >= date {
		return last.Length, nil
	}
	counted, err := LastCounted(db, date)
	if last.Date < counted {
		return 0, err
	}
	return last.Length, err
}

// LastCounted returns the last date before another on which a streak had to be kept. Without a schedule
// every date counts. With one, those whose post went out do, or if it has no channel, those that it plays.
func LastCounted(db store.Reader, date calendar.Date) (calendar.Date, error) {
	schedule, err := db.Schedule()
	if schedule == nil {
		return date.Add(-1), err
	}
	var counted calendar.Date
	if schedule.Channel != "" {
		counted, err = db.LastPostedBefore(date)
	} else if played := (calendar.Calendar{DaysOff: schedule.DaysOff}).Previous(date); played >= schedule.CountsFrom {
		counted = played
	}
	return min(date.Add(-1), max(schedule.Since.Add(-1), counted)), err
}

// currentStreaks lists the players whose streaks are unbroken, the longest first.
func currentStreaks(db store.Reader, live calendar.Date) ([]store.Player, error) {
	players, playersErr := db.Players()
	counted, countedErr := LastCounted(db, live)
	players = slices.DeleteFunc(players, func(p store.Player) bool { return p.Removed || p.Streak.Date < counted })
	slices.SortStableFunc(players, func(a, b store.Player) int { return b.Streak.Length - a.Streak.Length })
	return players, errors.Join(playersErr, countedErr)
}
