package store

import (
	"cmp"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// totalledAtOnce is how many attempts one step adds to the totals. It keeps the step to a few milliseconds.
const totalledAtOnce = 100

// cursor is a place among a group's attempts, which are in order of date and user. With no user it is the start of its date.
type cursor struct {
	date calendar.Date
	user chat.ID
}

func (c *cursor) columns() columns { return columns{&c.date, &c.user} }

// betweenCursors picks the attempts after one cursor, up to and including another.
const betweenCursors = `group_id = $1 AND (day, user_id) > ($2, $3) AND (day, user_id) <= ($4, $5)`

// FirstOpenAfter returns the first date from another on that had not closed by a time, or "".
func (r Reader) FirstOpenAfter(from calendar.Date, closedBy time.Time) (calendar.Date, error) {
	return value[calendar.Date](r.session, `SELECT day FROM days WHERE group_id = $1 AND day >= $2 AND closes_at > $3 ORDER BY day LIMIT 1`,
		r.group, from, millis(closedBy))
}

// AddToTotals adds the next few attempts from before a date to the running totals, and reports whether any may be left.
// The totals are right after every step. No attempt at such a day may change afterwards.
func (t *Tx) AddToTotals(before calendar.Date) (more bool, _ error) {
	var reset calendar.Date
	from, err := orZero(first(t.session, func(c *cursor) columns { return append(c.columns(), &reset) },
		`SELECT totalled_before, totalled_user, tables_from FROM groups WHERE id = $1`, t.group))
	if err != nil || before <= from.date {
		return false, err
	}
	last, err := first(t.session, (*cursor).columns, `SELECT day, user_id FROM attempts WHERE `+betweenCursors+` ORDER BY day, user_id LIMIT 1 OFFSET $6`,
		t.group, from.date, from.user, before, "", totalledAtOnce-1)
	to := cmp.Or(last, &cursor{date: before})
	step := columns{t.group, from.date, from.user, to.date, to.user}
	err = cmp.Or(err, t.execEach([]string{addAttempts(`'all'`, ""), addAttempts(`SUBSTR(day, 1, 4)`, ""), addAttempts(`SUBSTR(day, 1, 7)`, ""), addDayScores}, step...))
	if reset != "" {
		err = cmp.Or(err, t.exec(addAttempts(`'since'`, ` AND day >= $6`), append(step, reset)...),
			t.exec(addAttempts(`'rest'`, ` AND day BETWEEN $6 AND $7`), append(step, reset, reset.LastOfMonth())...),
			t.exec(addAttempts(`'restyear'`, ` AND day BETWEEN $6 AND $7`), append(step, reset, reset.LastOfYear())...))
	}
	return last != nil, cmp.Or(err, t.exec(`UPDATE groups SET totalled_before = $2, totalled_user = $3 WHERE id = $1`, t.group, to.date, to.user))
}

// addAttempts adds the attempts between two cursors that filter leaves to the totals of the period that an expression gives.
func addAttempts(period, filter string) string {
	return `INSERT INTO totals (group_id, period, ` + totalColumns + `)
		SELECT group_id, ` + period + `, ` + sumAttempts + ` FROM attempts WHERE ` + betweenCursors + filter + ` GROUP BY 1, 2, 3
		ON CONFLICT (group_id, period, user_id) DO UPDATE SET points = totals.points + excluded.points,
		scoring_days = totals.scoring_days + excluded.scoring_days, played_days = totals.played_days + excluded.played_days,
		under_par = totals.under_par + excluded.under_par, on_par = totals.on_par + excluded.on_par, one_over = totals.one_over + excluded.one_over,
		two_over = totals.two_over + excluded.two_over, more_over = totals.more_over + excluded.more_over,
		hints = totals.hints + excluded.hints, originality = totals.originality + excluded.originality`
}

// addDayScores lists the attempts between two cursors in the totals of their months, whose rows exist by then.
const addDayScores = `INSERT INTO totals (group_id, period, user_id, day_scores, points, scoring_days, played_days, under_par, on_par, one_over, two_over, more_over)
	SELECT group_id, SUBSTR(day, 1, 7), user_id, STRING_AGG(score, ' '), 0, 0, 0, 0, 0, 0, 0, 0 FROM (
		SELECT group_id, day, user_id, day || ',' || SUM(points) || ',0,' || SUM(hints) || ',' || SUM(originality) AS score
		FROM attempts WHERE ` + betweenCursors + ` AND NOT spoiled GROUP BY 1, 2, 3
	) AS days_played GROUP BY 1, 2, 3
	ON CONFLICT (group_id, period, user_id) DO UPDATE SET day_scores = totals.day_scores || ' ' || excluded.day_scores`

// ResetTables has the tables count from the live date, which began at a time.
func (t *Tx) ResetTables(live calendar.Date, began time.Time) error {
	t.changedGroup()
	return errors.Join(
		t.exec(`UPDATE groups SET tables_from = $2 WHERE id = $1`, t.group, live),
		t.exec(`DELETE FROM totals WHERE group_id = $1 AND period IN ($2, $3, $4)`, t.group, SinceReset, RestOfMonth, RestOfYear),
		t.resetWins(began))
}

// SoleFind is a word that only one of a puzzle's ranked players found.
type SoleFind struct {
	Date       calendar.Date
	Kind, Word string
	User       chat.ID
	// Missed counts the puzzle's other players.
	Missed int
}

// SaveSoleFind keeps a find until its season is crowned, unless its player has been erased.
// A day's finds must be saved before the day is added to the totals.
func (t *Tx) SaveSoleFind(f SoleFind) error {
	return t.exec(`INSERT INTO sole_finds (group_id, day, kind, word, user_id, missed)
		SELECT group_id, day, kind, $5, user_id, CAST($6 AS BIGINT) FROM attempts WHERE group_id = $1 AND day = $2 AND user_id = $3 AND kind = $4
		ON CONFLICT DO NOTHING`, t.group, f.Date, f.User, f.Kind, f.Word, f.Missed)
}

// SoleFinds returns a date's finds, and reports false if they have not been saved.
func (r Reader) SoleFinds(date calendar.Date) (finds []SoleFind, saved bool, err error) {
	saved, err = value[bool](r.session, `SELECT TRUE FROM groups WHERE id = $1 AND sole_finds_from <= $2 AND totalled_before > $2`, r.group, date)
	if !saved {
		return nil, false, err
	}
	finds, err = all(r.session, func(f *SoleFind) columns { return columns{&f.Date, &f.Kind, &f.Word, &f.User, &f.Missed} },
		`SELECT day, kind, word, user_id, missed FROM sole_finds WHERE group_id = $1 AND day = $2`, r.group, date)
	return finds, true, err
}
