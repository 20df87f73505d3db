package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Attempt is one player's go at one of a date's puzzles.
type Attempt struct {
	Date calendar.Date
	User chat.ID
	Kind string // the game's name
	// Focus is highest in the date's attempt that the player opened last, and 0
	// in one that they never opened.
	Focus int64
	// Spoiled is set if the player chose to see a solver's answer, and is unranked.
	Spoiled bool
	// Late is set if a move was made after the puzzle closed, which earned no points.
	Late bool

	Finished, KeepsStreak bool
	Points                int
	// AgainstPar is set for a ranked finish of a puzzle that has a par.
	AgainstPar bool
	OverPar    int
	Moves      []Move
}

// Move is a move that was accepted. Its field tags are a storage format.
type Move struct {
	User chat.ID   `json:"-"`
	Verb string    `json:"verb"`
	Word string    `json:"word,omitempty"`
	At   time.Time `json:"at"`
}

const (
	attemptColumns = `day, user_id, kind, focus, spoiled, late, finished, keeps_streak, points, against_par, over_par`
	selectAttempt  = `SELECT ` + attemptColumns + `, moves FROM attempts WHERE group_id = $1 `
	selectOutline  = `SELECT ` + attemptColumns + `, 'null' FROM attempts WHERE group_id = $1 AND user_id = $2 `
	hasMoves       = `moves NOT IN ('null', '[]')`
)

func (a *Attempt) columns() columns {
	return columns{&a.Date, &a.User, &a.Kind, &a.Focus, &a.Spoiled, &a.Late, &a.Finished, &a.KeepsStreak, &a.Points, &a.AgainstPar, &a.OverPar, jsonOf(&a.Moves)}
}

func (r Reader) attempts(query string, args ...any) ([]Attempt, error) {
	attempts, err := all(r.session, (*Attempt).columns, query, args...)
	for _, a := range attempts {
		for i := range a.Moves {
			a.Moves[i].User = a.User
		}
	}
	return attempts, err
}

// Attempts returns everyone's attempts of a date.
func (r Reader) Attempts(date calendar.Date) ([]Attempt, error) {
	return r.attempts(selectAttempt+`AND day = $2 ORDER BY user_id, kind`, r.group, date)
}

// OwnAttempts returns one player's attempts of a date.
func (r Reader) OwnAttempts(user chat.ID, date calendar.Date) ([]Attempt, error) {
	return r.attempts(selectAttempt+`AND user_id = $2 AND day = $3`, r.group, user, date)
}

// History returns a player's attempts that have moves, oldest first, without the moves.
func (r Reader) History(user chat.ID) ([]Attempt, error) {
	return r.attempts(selectOutline+`AND `+hasMoves+` ORDER BY day`, r.group, user)
}

// FocusedAttempt returns the attempt that a player opened last, without its moves, or nil.
func (r Reader) FocusedAttempt(user chat.ID) (*Attempt, error) {
	return first(r.session, (*Attempt).columns, selectOutline+`AND focus > 0 ORDER BY day DESC, focus DESC LIMIT 1`, r.group, user)
}

// SaveAttempt stores an attempt.
func (t *Tx) SaveAttempt(a Attempt) error {
	return t.exec(`INSERT INTO attempts (group_id, `+attemptColumns+`, moves)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
		ON CONFLICT (group_id, day, user_id, kind) DO UPDATE
		SET focus = $5, spoiled = $6, late = $7, finished = $8, keeps_streak = $9, points = $10, against_par = $11, over_par = $12, moves = $13`,
		t.group, a.Date, a.User, a.Kind, a.Focus, a.Spoiled, a.Late, a.Finished, a.KeepsStreak, a.Points, a.AgainstPar, a.OverPar, jsonOf(&a.Moves))
}

// SpoilAttempts leaves a player unranked in each of a day's rounds, begun or not.
func (t *Tx) SpoilAttempts(user chat.ID, day Day) error {
	for _, name := range day.Names() {
		err := t.exec(`INSERT INTO attempts (group_id, `+attemptColumns+`, moves)
			VALUES ($1, $2, $3, $4, 0, TRUE, FALSE, FALSE, FALSE, 0, FALSE, 0, 'null')
			ON CONFLICT (group_id, day, user_id, kind) DO UPDATE SET spoiled = TRUE`, t.group, day.Date, user, name)
		if err != nil {
			return err
		}
	}
	return nil
}

// Total is a player's ranked results over some dates.
type Total struct {
	User                chat.ID
	Points, Stars, Days int
}

func (t *Total) columns() columns { return columns{&t.User, &t.Points, &t.Stars, &t.Days} }

// Totals ranks the players with points from one date to another, both included.
func (r Reader) Totals(from, to calendar.Date) ([]Total, error) {
	return all(r.session, (*Total).columns,
		`SELECT user_id, SUM(points) AS total, COUNT(*) FILTER (WHERE against_par AND over_par < 0), COUNT(DISTINCT day)
		FROM attempts WHERE group_id = $1 AND day BETWEEN $2 AND $3 AND points > 0 AND NOT spoiled
		GROUP BY user_id ORDER BY total DESC, user_id`, r.group, from, to)
}

// WholeGroup stands for a user in the group's own streak.
const WholeGroup chat.ID = ""

// Streak is a date on which a streak was kept, and its length by then.
type Streak struct {
	Date   calendar.Date
	Length int
}

// StreakBy returns the last kept date up to and including date. It is zero if there is none.
func (r Reader) StreakBy(user chat.ID, date calendar.Date) (Streak, error) {
	return orZero(first(r.session, (*Streak).columns,
		`SELECT day, length FROM streaks WHERE group_id = $1 AND user_id = $2 AND day <= $3 ORDER BY day DESC LIMIT 1`, r.group, user, date))
}

// StreaksAfter returns the kept dates after date, in order.
func (r Reader) StreaksAfter(user chat.ID, date calendar.Date) ([]Streak, error) {
	return all(r.session, (*Streak).columns,
		`SELECT day, length FROM streaks WHERE group_id = $1 AND user_id = $2 AND day > $3 ORDER BY day`, r.group, user, date)
}

func (s *Streak) columns() columns { return columns{&s.Date, &s.Length} }

// LongestStreak returns the greatest length that a streak has had.
func (r Reader) LongestStreak(user chat.ID) (int, error) {
	return value[int](r.session, `SELECT COALESCE(MAX(length), 0) FROM streaks WHERE group_id = $1 AND user_id = $2`, r.group, user)
}

// SaveStreak records a kept date.
func (t *Tx) SaveStreak(user chat.ID, s Streak) error {
	return t.exec(`INSERT INTO streaks (group_id, user_id, day, length) VALUES ($1, $2, $3, $4)
		ON CONFLICT (group_id, user_id, day) DO UPDATE SET length = $4`, t.group, user, s.Date, s.Length)
}
