package standings

import (
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// KeepStreak records that a player kept their streak on a date, and so the group's, and returns its length.
// Each kept date is stored with its length, so that nothing has to walk back through the history.
func KeepStreak(tx *store.Tx, user chat.ID, date calendar.Date) (length int, _ error) {
	around, err := tx.StreaksAround(user, date)
	if err != nil {
		return 0, err
	}
	own, ownErr := keep(tx.Reader, around, user, date)
	groups, groupErr := keep(tx.Reader, around, store.WholeGroup, date)
	changed := slices.Concat(own, groups)
	if err = errors.Join(ownErr, groupErr); err == nil && len(changed) > 0 {
		err = tx.SaveStreaks(changed...)
	}
	for _, k := range slices.Concat(around, own) {
		if k.User == user && k.Date == date {
			length = k.Length
		}
	}
	return length, err
}

// keep returns the kept dates whose lengths change when a user keeps one more. That is
// usually the one date, but a date kept in its minutes of grace may join up with the next.
func keep(db store.Reader, around []store.Kept, user chat.ID, date calendar.Date) (changed []store.Kept, _ error) {
	var previous store.Streak
	dates := []calendar.Date{date}
	for _, k := range around {
		switch {
		case k.User != user:
		case k.Date == date:
			return nil, nil
		case k.Date < date:
			previous = k.Streak
		default:
			dates = append(dates, k.Date)
		}
	}
	for _, date := range dates {
		length, err := carried(db, previous, date)
		if err != nil {
			return nil, err
		}
		previous = store.Streak{Date: date, Length: length + 1}
		changed = append(changed, store.Kept{User: user, Streak: previous})
	}
	return changed, nil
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

// currentStreaks lists the players whose streaks are unbroken, the longest first.
func currentStreaks(db store.Reader, live calendar.Date) ([]store.Player, error) {
	players, playersErr := db.Players()
	counted, countedErr := LastCounted(db, live)
	players = slices.DeleteFunc(players, func(p store.Player) bool { return p.Removed || p.Streak.Date < counted })
	slices.SortStableFunc(players, func(a, b store.Player) int { return b.Streak.Length - a.Streak.Length })
	return players, errors.Join(playersErr, countedErr)
}
