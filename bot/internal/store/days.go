package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
)

// Schedule is where and when a group's dailies are posted.
type Schedule struct {
	Channel  chat.ID
	Minute   int
	Zone     string
	Weekdays bool
	// Since is the live date when the group first had a schedule.
	Since calendar.Date
	// DueAt is when the next scheduled post is due.
	DueAt  time.Time
	Paused bool
	// PauseReason is set if the bot, not an admin, paused it.
	PauseReason string
}

// Schedule returns the group's schedule, or nil.
func (r Reader) Schedule() (*Schedule, error) {
	return first(r.session, func(s *Schedule) columns {
		return columns{&s.Channel, &s.Minute, &s.Zone, &s.Weekdays, &s.Since, (*millis)(&s.DueAt), &s.Paused, &s.PauseReason}
	}, `SELECT channel_id, minute, zone, weekdays, since, due_at, paused, pause_reason FROM schedules WHERE group_id = $1`, r.group)
}

// SaveSchedule sets the group's schedule. Since keeps its first value.
func (t *Tx) SaveSchedule(s Schedule) error {
	return t.exec(`INSERT INTO schedules (group_id, channel_id, minute, zone, weekdays, since, due_at, paused, pause_reason)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (group_id) DO UPDATE SET channel_id = $2, minute = $3, zone = $4, weekdays = $5, due_at = $7, paused = $8, pause_reason = $9`,
		t.group, s.Channel, s.Minute, s.Zone, s.Weekdays, s.Since, millis(s.DueAt), s.Paused, s.PauseReason)
}

// Day is a date's puzzles.
type Day struct {
	Date   calendar.Date
	Ladder puzzle.Ladder
	Hunt   puzzle.Hunt
	// ClosesAt is zero until the day is opened. Nobody has seen it before that.
	ClosesAt time.Time
	// PostChannel is set while the day's post is owed, which it has been since PostDueAt.
	PostChannel chat.ID
	PostDueAt   time.Time
	Posted      bool
	// Excused is set if missing the day breaks no streak, as when it was cut short.
	Excused bool
}

const selectDay = `SELECT day, ladder, hunt, closes_at, post_channel, post_due_at, posted, excused FROM days WHERE group_id = $1 `

func (d *Day) columns() columns {
	return columns{&d.Date, jsonOf(&d.Ladder), jsonOf(&d.Hunt), (*millis)(&d.ClosesAt), &d.PostChannel, (*millis)(&d.PostDueAt), &d.Posted, &d.Excused}
}

// Day returns a date's puzzles, or nil if they have not been made.
func (r Reader) Day(date calendar.Date) (*Day, error) {
	return first(r.session, (*Day).columns, selectDay+`AND day = $2`, r.group, date)
}

// LatestDay returns the last day that was opened, or nil.
func (r Reader) LatestDay() (*Day, error) {
	return first(r.session, (*Day).columns, selectDay+`AND closes_at > 0 ORDER BY day DESC LIMIT 1`, r.group)
}

// DayBefore returns the last day before a date that was posted or played, or nil.
func (r Reader) DayBefore(date calendar.Date) (*Day, error) {
	return first(r.session, (*Day).columns, selectDay+`AND day < $2
		AND (posted OR EXISTS (SELECT 1 FROM attempts a WHERE a.group_id = $1 AND a.day = days.day AND `+hasMoves+`))
		ORDER BY day DESC LIMIT 1`, r.group, date)
}

// SaveDay stores a day. Its puzzles never change once stored.
func (t *Tx) SaveDay(d Day) error {
	return t.exec(`INSERT INTO days (group_id, day, ladder, hunt, closes_at, post_channel, post_due_at, posted, excused)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (group_id, day) DO UPDATE SET closes_at = $5, post_channel = $6, post_due_at = $7, posted = $8, excused = $9`,
		t.group, d.Date, jsonOf(&d.Ladder), jsonOf(&d.Hunt), millis(d.ClosesAt), d.PostChannel, millis(d.PostDueAt), d.Posted, d.Excused)
}

// MarkPosted records that a date's post has gone out. If that is in doubt, the day is excused.
func (t *Tx) MarkPosted(date calendar.Date, inDoubt bool) error {
	return t.exec(`UPDATE days SET posted = TRUE, post_channel = '', excused = (excused OR $3) WHERE group_id = $1 AND day = $2`, t.group, date, inDoubt)
}

// PastLadder is the ladder of an earlier day.
type PastLadder struct {
	Date   calendar.Date
	Ladder puzzle.Ladder
}

// LaddersSince returns the ladders of a date and all later ones.
func (r Reader) LaddersSince(date calendar.Date) ([]PastLadder, error) {
	return all(r.session, func(p *PastLadder) columns { return columns{&p.Date, jsonOf(&p.Ladder)} },
		`SELECT day, ladder FROM days WHERE group_id = $1 AND day >= $2`, r.group, date)
}

// PostedBetween reports whether a date strictly between two was posted and is not excused.
func (r Reader) PostedBetween(after, before calendar.Date) (bool, error) {
	return value[bool](r.session, `SELECT TRUE FROM days WHERE group_id = $1 AND day > $2 AND day < $3 AND posted AND NOT excused LIMIT 1`, r.group, after, before)
}
