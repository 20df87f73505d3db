package store

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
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
	Rounds []Round
	// ClosesAt is zero until the day is opened. Nobody has seen it before that.
	ClosesAt time.Time
	// PostChannel is set while the day's post is owed, which it has been since PostDueAt.
	PostChannel chat.ID
	PostDueAt   time.Time
	Posted      bool
	// Excused is set if missing the day breaks no streak, as when it was cut short.
	Excused bool
}

// Round is one of a day's puzzles, as its game encoded it.
type Round struct {
	Name   string
	Puzzle json.RawMessage
}

// Names lists the day's games.
func (d Day) Names() (names []string) {
	for _, r := range d.Rounds {
		names = append(names, r.Name)
	}
	return names
}

// Puzzle returns the day's puzzle of a game, or nil.
func (d Day) Puzzle(name string) json.RawMessage {
	if i := slices.Index(d.Names(), name); i >= 0 {
		return d.Rounds[i].Puzzle
	}
	return nil
}

const selectDay = `SELECT day, ladder, hunt, closes_at, post_channel, post_due_at, posted, excused FROM days WHERE group_id = $1 `

func (d *Day) columns() columns {
	d.Rounds = []Round{{Name: "ladder"}, {Name: "hunt"}}
	return columns{&d.Date, jsonOf(&d.Rounds[0].Puzzle), jsonOf(&d.Rounds[1].Puzzle), (*millis)(&d.ClosesAt), &d.PostChannel, (*millis)(&d.PostDueAt), &d.Posted, &d.Excused}
}

// Day returns a date's puzzles, or nil if they have not been made.
func (r Reader) Day(date calendar.Date) (*Day, error) {
	return first(r.session, (*Day).columns, selectDay+`AND day = $2`, r.group, date)
}

// LatestDay returns the last day that was opened, or nil.
func (r Reader) LatestDay() (*Day, error) {
	return first(r.session, (*Day).columns, selectDay+`AND closes_at > 0 ORDER BY day DESC LIMIT 1`, r.group)
}

// LiveDay returns the day that is open at a time, or nil if nobody has opened one.
func (r Reader) LiveDay(now time.Time) (*Day, error) {
	day, err := r.LatestDay()
	if day == nil || !day.ClosesAt.After(now) {
		return nil, err
	}
	return day, nil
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
		t.group, d.Date, string(d.Puzzle("ladder")), string(d.Puzzle("hunt")), millis(d.ClosesAt), d.PostChannel, millis(d.PostDueAt), d.Posted, d.Excused)
}

// MarkPosted records that a date's post has gone out. If that is in doubt, the day is excused.
func (t *Tx) MarkPosted(date calendar.Date, inDoubt bool) error {
	return t.exec(`UPDATE days SET posted = TRUE, post_channel = '', excused = (excused OR $3) WHERE group_id = $1 AND day = $2`, t.group, date, inDoubt)
}

// DaysSince returns the days of a date and all later ones.
func (r Reader) DaysSince(date calendar.Date) ([]Day, error) {
	return all(r.session, (*Day).columns, selectDay+`AND day >= $2 ORDER BY day`, r.group, date)
}

// PostedBetween reports whether a date strictly between two was posted and is not excused.
func (r Reader) PostedBetween(after, before calendar.Date) (bool, error) {
	return value[bool](r.session, `SELECT TRUE FROM days WHERE group_id = $1 AND day > $2 AND day < $3 AND posted AND NOT excused LIMIT 1`, r.group, after, before)
}
