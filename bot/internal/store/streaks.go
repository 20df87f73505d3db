package store

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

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
	statements := []string{`INSERT INTO streaks (group_id, user_id, day, length) VALUES ($1, $2, $3, $4)
		ON CONFLICT (group_id, user_id, day) DO UPDATE SET length = $4`}
	if user != WholeGroup {
		statements = append(statements, `INSERT INTO players (group_id, user_id, streak_day, streak_length) VALUES ($1, $2, $3, $4)
			ON CONFLICT (group_id, user_id) DO UPDATE SET streak_day = $3, streak_length = $4 WHERE players.streak_day <= $3`)
	}
	return t.execEach(statements, t.group, user, s.Date, s.Length)
}
