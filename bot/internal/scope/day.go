package scope

import (
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// OpenDay returns the live day, or nil if nobody has opened it yet.
func (sc *Scope) OpenDay() *store.Day {
	if sc.Latest != nil && sc.Latest.ClosesAt.After(sc.Now) {
		return sc.Latest
	}
	return nil
}

// Day returns the puzzles of a date, or nil if they have not been made. It does not
// read the latest day again, nor the opened day that it returned last.
func (sc *Scope) Day(db store.Reader, date calendar.Date) (*store.Day, error) {
	for _, known := range []*store.Day{sc.Latest, sc.earlier} {
		if known != nil && known.Date == date {
			return known, nil
		}
	}
	day, err := db.Day(date)
	if day != nil && !day.ClosesAt.IsZero() {
		sc.earlier = day
	}
	return day, err
}

// Live returns the date being played, whether or not anybody has opened it. It never
// goes back, whatever happens to the schedule, so no date is opened or posted twice.
func (sc *Scope) Live() calendar.Date {
	if day := sc.OpenDay(); day != nil {
		return day.Date
	}
	if sc.Latest != nil {
		return max(sc.Calendar.Current(sc.Now), sc.Calendar.Next(sc.Latest.Date))
	}
	return sc.Calendar.Current(sc.Now)
}

// ClosesAt returns when the live day closes, whether or not anybody has opened it.
func (sc *Scope) ClosesAt() time.Time {
	if day := sc.OpenDay(); day != nil {
		return day.ClosesAt
	}
	return sc.Calendar.Closes(sc.Live())
}

// Today returns the calendar and the live date, as the standings need them.
func (sc *Scope) Today() standings.Today {
	return standings.Today{Calendar: sc.Calendar, Live: sc.Live(), Now: sc.Now}
}

// HasChannel reports whether the group has a channel for its daily post, paused or not.
func (sc *Scope) HasChannel() bool { return sc.Schedule != nil && sc.Schedule.Channel != "" }

// Posting reports whether the group's daily post goes out by its schedule.
func (sc *Scope) Posting() bool { return sc.Schedule != nil && !sc.Schedule.Paused }

// staleAfter is how late a post must be, on another date than its own, to be dropped.
const staleAfter = 12 * time.Hour

// TooLateToPost reports whether a post that fell due at a time is no longer worth sending.
func (sc *Scope) TooLateToPost(due time.Time) bool {
	return sc.Now.Sub(due) > staleAfter && sc.Calendar.Today(due) != sc.Calendar.Today(sc.Now)
}

// OwedPost returns the day whose post has yet to go out, or nil.
func (sc *Scope) OwedPost() *store.Day {
	if day := sc.OpenDay(); day != nil && day.PostChannel != "" && !sc.TooLateToPost(day.PostDueAt) {
		return day
	}
	return nil
}
