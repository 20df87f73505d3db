package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Schedule is where and when a group's dailies are posted.
type Schedule struct {
	// Channel is empty, and Paused set, for a group that has a league's calendar and no post.
	Channel chat.ID
	Minute  int
	Zone    string
	DaysOff calendar.DaysOff
	// Since is the first date that the schedule decides for streaks. Without a channel, those before CountsFrom break none.
	Since, CountsFrom calendar.Date
	// DueAt is when the next scheduled post is due.
	DueAt  time.Time
	Paused bool
	// PauseReason is set if the bot, not an admin, paused it.
	PauseReason string
}

const scheduleColumns = `channel_id, minute, zone, days_off, since, due_at, paused, pause_reason, counts_from`

func (s *Schedule) columns() columns {
	return columns{&s.Channel, &s.Minute, &s.Zone, (*uint8)(&s.DaysOff), &s.Since, (*millis)(&s.DueAt), &s.Paused, &s.PauseReason, &s.CountsFrom}
}

// Schedule returns the group's schedule, or nil.
func (r Reader) Schedule() (*Schedule, error) {
	return first(r.session, (*Schedule).columns, `SELECT `+scheduleColumns+` FROM schedules WHERE group_id = $1`, r.group)
}

// SaveSchedule sets the group's schedule.
func (t *Tx) SaveSchedule(s Schedule) error {
	t.changedGroup()
	return t.save(upsert("schedules", scheduleColumns), s.columns())
}
