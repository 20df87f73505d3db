package daily

import (
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// today is where a group stands in its calendar at one instant.
type today struct {
	db       store.Reader
	tx       *store.Tx // nil while only reading
	now      time.Time
	lex      *lexicon.Lexicon
	schedule *store.Schedule // nil if the group never had one
	calendar calendar.Calendar
	latest   *store.Day // the last day opened, or nil
}

func (s *Service) load(db store.Reader) (*today, error) {
	dictionary, err := s.Words.For(db)
	if err != nil {
		return nil, err
	}
	t := &today{db: db, now: s.Now(), lex: dictionary.Lexicon, calendar: calendar.Default()}
	if t.schedule, err = db.Schedule(); err != nil {
		return nil, err
	}
	if t.schedule != nil {
		zone, err := time.LoadLocation(t.schedule.Zone)
		if err != nil {
			return nil, err
		}
		t.calendar = calendar.Calendar{Minute: t.schedule.Minute, Zone: zone, Weekdays: t.schedule.Weekdays}
	}
	t.latest, err = db.LatestDay()
	return t, err
}

// opened returns the live day, or nil if nobody has opened it yet.
func (t *today) opened() *store.Day {
	if t.latest != nil && t.latest.ClosesAt.After(t.now) {
		return t.latest
	}
	return nil
}

// live returns the date being played. It never goes back, whatever happens to
// the schedule, so no date is opened or posted twice.
func (t *today) live() calendar.Date {
	if day := t.opened(); day != nil {
		return day.Date
	}
	if t.latest != nil {
		return max(t.calendar.Current(t.now), t.calendar.Next(t.latest.Date))
	}
	return t.calendar.Current(t.now)
}

// nextPost returns when the next scheduled post falls due.
func (t *today) nextPost() time.Time {
	live, day := t.live(), t.opened()
	dealtWith := day != nil && (day.Posted || day.PostChannel != "")
	if opens := t.calendar.Opens(live); opens.After(t.now) && t.calendar.Plays(live) && !dealtWith {
		return opens
	}
	return t.calendar.Closes(max(live, t.calendar.Current(t.now)))
}

type notMadeError struct{ date calendar.Date }

func (e *notMadeError) Error() string { return fmt.Sprintf("the puzzles of %s are not made", e.date) }

// open returns the day of the live date or a later one, and opens it if need
// be, which closes the one before. It is for use within [Service.update].
func (t *today) open(date calendar.Date) (*store.Day, error) {
	previous := t.opened()
	if previous != nil && previous.Date == date {
		return previous, nil
	}
	day, err := t.db.Day(date)
	if err != nil {
		return nil, err
	}
	if day == nil {
		return nil, &notMadeError{date}
	}
	if previous != nil {
		previous.ClosesAt, previous.Excused = t.now, true
		if err := t.tx.SaveDay(*previous); err != nil {
			return nil, err
		}
	}
	day.ClosesAt, t.latest = t.calendar.Closes(date), day
	return day, t.tx.SaveDay(*day)
}
