package store

import (
	"cmp"
	"strings"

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

// Kept is a date on which a player, or the [WholeGroup], kept their streak.
type Kept struct {
	User chat.ID
	Streak
}

// StreaksAround returns, for a player and for the whole group, the last kept date up to and including date and all later ones, in order.
func (r Reader) StreaksAround(user chat.ID, date calendar.Date) ([]Kept, error) {
	of := func(who string) string {
		return `SELECT user_id, day, length FROM streaks WHERE group_id = $1 AND user_id = ` + who + ` AND day >=
			COALESCE((SELECT day FROM streaks WHERE group_id = $1 AND user_id = ` + who + ` AND day <= $4 ORDER BY day DESC LIMIT 1), '')`
	}
	return all(r.session, func(k *Kept) columns { return append(columns{&k.User}, k.columns()...) },
		of("$2")+` UNION ALL `+of("$3")+` ORDER BY day`, r.group, user, WholeGroup, date)
}

func (s *Streak) columns() columns { return columns{&s.Date, &s.Length} }

// LongestStreak returns the greatest length that a streak has had.
func (r Reader) LongestStreak(user chat.ID) (int, error) {
	return value[int](r.session, `SELECT COALESCE(MAX(length), 0) FROM streaks WHERE group_id = $1 AND user_id = $2`, r.group, user)
}

// SaveStreaks records one or more kept dates. Each player's come in order.
func (t *Tx) SaveStreaks(kept ...Kept) error {
	var rows []string
	args, latest := []any{t.group}, map[chat.ID]Streak{}
	for _, k := range kept {
		rows = append(rows, `($1, `+placeholders(len(args)+1, 3)+`)`)
		args, latest[k.User] = append(args, k.User, k.Date, k.Length), k.Streak
	}
	err := t.exec(`INSERT INTO streaks (group_id, user_id, day, length) VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (group_id, user_id, day) DO UPDATE SET length = excluded.length`, args...)
	delete(latest, WholeGroup)
	for user, s := range latest {
		err = cmp.Or(err, t.exec(`INSERT INTO players (group_id, user_id, streak_day, streak_length) VALUES ($1, $2, $3, $4)
			ON CONFLICT (group_id, user_id) DO UPDATE SET streak_day = $3, streak_length = $4 WHERE players.streak_day <= $3`, t.group, user, s.Date, s.Length))
	}
	return err
}
