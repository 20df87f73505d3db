package daily

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// keepStreak records that a date was kept. Each kept date holds the streak's
// length by then, so nothing has to walk back through the history.
func (t *today) keepStreak(user chat.ID, date calendar.Date) error {
	previous, err := t.db.StreakBy(user, date)
	if err != nil || previous.Date == date {
		return err
	}
	// A date kept in its minutes of grace may join up with the next.
	later, err := t.db.StreaksAfter(user, date)
	if err != nil {
		return err
	}
	for _, kept := range append([]store.Streak{{Date: date}}, later...) {
		length, err := t.carried(previous, kept.Date)
		if err != nil {
			return err
		}
		previous = store.Streak{Date: kept.Date, Length: length + 1}
		if err := t.tx.SaveStreak(user, previous); err != nil {
			return err
		}
	}
	return nil
}

// streak returns a streak's length now. The live date breaks none until it closes.
func (t *today) streak(user chat.ID) (int, error) {
	last, err := t.db.StreakBy(user, t.live())
	if err != nil {
		return 0, err
	}
	return t.carried(last, t.live())
}

// carried returns the length that a streak brings to a later date: all of it,
// or 0 if a date between was missed. Without a schedule every date counts, and
// with one only those whose post went out.
func (t *today) carried(last store.Streak, date calendar.Date) (int, error) {
	dayAfter := last.Date.Add(1)
	if last.Length == 0 || dayAfter >= date {
		return last.Length, nil
	}
	if t.schedule == nil || dayAfter < t.schedule.Since {
		return 0, nil
	}
	missed, err := t.db.PostedBetween(last.Date, date)
	if missed {
		return 0, err
	}
	return last.Length, err
}
