package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Day is a date's puzzles.
type Day struct {
	Date     calendar.Date
	Rounds   []Round
	Language string
	// ChosenGame, if set, names the only one of the Rounds that the group gets.
	ChosenGame string
	// League is set if the puzzles are a league's.
	League chat.ID
	// ClosesAt is zero until the day is opened. Nobody has seen it before that.
	ClosesAt time.Time
	// PostChannel is set while the day's post is owed, which it has been since PostDueAt.
	PostChannel chat.ID
	PostDueAt   time.Time
	Posted      bool
	// Excused is set if missing the day breaks no streak, as when it was cut short.
	Excused bool
}

// Round is one of a day's puzzles, as its game encoded it. Its field tags are a storage format.
type Round struct {
	Name   string          `json:"name"`
	Puzzle json.RawMessage `json:"puzzle"`
	// SetAside holds, by language, the puzzles that the day has had in place of this one. They can come back, so they are guarded too.
	SetAside map[string]json.RawMessage `json:"set_aside,omitempty"`
}

// Switched returns the round with a puzzle in another language, and its own set aside.
func (r Round) Switched(from, to string, puzzle json.RawMessage) Round {
	aside := map[string]json.RawMessage{from: r.Puzzle}
	maps.Copy(aside, r.SetAside)
	delete(aside, to)
	return Round{r.Name, puzzle, aside}
}

// WasSwitched reports whether the day has had puzzles in another language.
func (d Day) WasSwitched() bool { return len(d.Rounds) > 0 && len(d.Rounds[0].SetAside) > 0 }

// Offered returns the rounds that the group gets.
func (d Day) Offered() []Round {
	if i := slices.IndexFunc(d.Rounds, func(r Round) bool { return r.Name == d.ChosenGame }); i >= 0 {
		return d.Rounds[i : i+1]
	}
	return d.Rounds
}

// Names lists the games that are offered.
func (d Day) Names() (names []string) {
	for _, r := range d.Offered() {
		names = append(names, r.Name)
	}
	return names
}

// Puzzle returns the day's puzzle of a game that is offered, or nil.
func (d Day) Puzzle(name string) json.RawMessage {
	if i := slices.Index(d.Names(), name); i >= 0 {
		return d.Offered()[i].Puzzle
	}
	return nil
}

const (
	// dayOutline is all of a day but its puzzles, which come last in dayColumns.
	dayOutline = `days.day, days.closes_at, days.post_channel, days.post_due_at, days.posted, days.excused, days.chosen_game, days.language, days.league_id`
	dayColumns = dayOutline + `, days.rounds`
	selectDay  = `SELECT ` + dayColumns + ` FROM days WHERE group_id = $1 `
)

func (d *Day) outline() columns {
	return columns{&d.Date, (*millis)(&d.ClosesAt), &d.PostChannel, (*millis)(&d.PostDueAt), &d.Posted, &d.Excused, &d.ChosenGame, &d.Language, &d.League}
}

func (d *Day) columns() columns { return append(d.outline(), jsonOf(&d.Rounds)) }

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

// ReplacePuzzles gives a day in which nobody has moved the puzzles of another language.
func (t *Tx) ReplacePuzzles(date calendar.Date, rounds []Round, language string) error {
	t.changedGroup()
	return t.exec(`UPDATE days SET rounds = $3, language = $4 WHERE group_id = $1 AND day = $2`, t.group, date, jsonOf(&rounds), language)
}

// SaveDay stores a day. It leaves the puzzles of one that is stored as they are.
func (t *Tx) SaveDay(d Day) error {
	t.changedGroup()
	return t.SaveUnseenDay(d)
}

// SaveUnseenDay is [Tx.SaveDay] for a day that no open page shows: one that is made ahead, or filled in after its date.
func (t *Tx) SaveUnseenDay(d Day) error {
	err := t.exec(`INSERT INTO days (group_id, day, rounds, closes_at, post_channel, post_due_at, posted, excused, chosen_game, language, league_id)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (group_id, day) DO UPDATE SET closes_at = $4, post_channel = $5, post_due_at = $6, posted = $7, excused = $8, chosen_game = $9, league_id = $11`,
		t.group, d.Date, jsonOf(&d.Rounds), millis(d.ClosesAt), d.PostChannel, millis(d.PostDueAt), d.Posted, d.Excused, d.ChosenGame, d.Language, d.League)
	return errors.Join(err, t.closeUnranked(d))
}

// DropUnopened erases the puzzles that were made ahead.
func (t *Tx) DropUnopened() error {
	return t.exec(`DELETE FROM days WHERE group_id = $1 AND closes_at = 0`, t.group)
}

// MarkPosted records that a date's post has gone out. If that is in doubt, the day is excused.
func (t *Tx) MarkPosted(date calendar.Date, inDoubt bool) error {
	return t.exec(`UPDATE days SET posted = TRUE, post_channel = '', excused = (excused OR $3) WHERE group_id = $1 AND day = $2`, t.group, date, inDoubt)
}

// DaysSince returns the days of a date and all later ones.
func (r Reader) DaysSince(date calendar.Date) ([]Day, error) {
	return all(r.session, (*Day).columns, selectDay+`AND day >= $2 ORDER BY day`, r.group, date)
}

// PostedBefore returns the last dates before another that were posted and are not excused, the latest first.
func (r Reader) PostedBefore(date calendar.Date, most int) ([]calendar.Date, error) {
	return all(r.session, single[calendar.Date], `SELECT day FROM days WHERE group_id = $1 AND day < $2 AND posted AND NOT excused
		AND day >= (SELECT since FROM schedules WHERE group_id = $1) ORDER BY day DESC LIMIT $3`, r.group, date, most)
}
