package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// WeeklyNight is where and when a group's game night starts by itself.
type WeeklyNight struct {
	// Parent is set if Channel is a thread.
	Channel, Parent chat.ID
	// DaysOff holds all days but one.
	DaysOff calendar.DaysOff
	Minute  int
	// Zone is empty if it is that of the group's schedule.
	Zone    string
	Rounds  int
	Options string
	// Done is the last date whose night has started, or was past when it was scheduled.
	Done calendar.Date
	// Uncounted is the id of the last night, until it is known whether anybody came.
	Uncounted string
	// Unattended counts the nights in a row to which nobody came.
	Unattended int
	// PauseReason is set while it is paused.
	PauseReason string
}

const weeklyColumns = `channel_id, parent_channel, days_off, minute, zone, rounds, options, done, uncounted, unattended, pause_reason`

func (w *WeeklyNight) columns() columns {
	return columns{&w.Channel, &w.Parent, (*uint8)(&w.DaysOff), &w.Minute, &w.Zone, &w.Rounds, &w.Options, &w.Done, &w.Uncounted, &w.Unattended, &w.PauseReason}
}

// WeeklyNight returns the group's weekly night, or nil.
func (r Reader) WeeklyNight() (*WeeklyNight, error) {
	return first(r.session, (*WeeklyNight).columns, `SELECT `+weeklyColumns+` FROM weekly_nights WHERE group_id = $1`, r.group)
}

// SaveWeeklyNight sets the group's weekly night.
func (t *Tx) SaveWeeklyNight(w WeeklyNight) error {
	return t.save(upsert("weekly_nights", weeklyColumns), w.columns())
}

// DropWeeklyNight reports false if the group had no weekly night.
func (t *Tx) DropWeeklyNight() (bool, error) {
	return t.changes(`DELETE FROM weekly_nights WHERE group_id = $1`, t.group)
}

// WakeWeeklyNight wakes the task of the group's weekly night, if it has one.
func (t *Tx) WakeWeeklyNight(now time.Time) error {
	if w, err := t.WeeklyNight(); w == nil {
		return err
	}
	return t.Wake(NightTask, "", now)
}

// Turnout says how a game has ended, and whether anybody joined it.
type Turnout struct {
	Ending Ending
	Joined bool
}

// Turnout returns that of a game that no player started, or nil if there is no such game.
func (r Reader) Turnout(game string) (*Turnout, error) {
	return first(r.session, func(t *Turnout) columns { return columns{&t.Ending, &t.Joined} },
		`SELECT ending, EXISTS (SELECT 1 FROM game_players WHERE group_id = $1 AND game_id = $2) FROM games WHERE group_id = $1 AND id = $2`, r.group, game)
}
