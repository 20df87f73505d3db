package store

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// attendanceRead is the most attempts that [Reader.Attendance] reads, however large the group.
const attendanceRead = 200

// onTables is the condition that a row's player is neither banned nor taken off the tables.
const onTables = `(` + notBanned + `AND NOT EXISTS (SELECT 1 FROM players p WHERE p.group_id = $1 AND p.user_id = a.user_id AND p.removed))`

// Attendance is who has moved in a date's puzzles.
type Attendance struct {
	Movers []Mover
	// Partial is set if there may be more.
	Partial bool
}

// Mover is a player who has moved in a puzzle.
type Mover struct {
	User   chat.ID
	Kind   string // the game's name
	Hidden bool
}

// Attendance leaves out those who are off the tables.
func (r Reader) Attendance(date calendar.Date) (Attendance, error) {
	type row struct {
		Mover
		counts bool
	}
	rows, err := all(r.session, func(m *row) columns { return columns{&m.User, &m.Kind, &m.Hidden, &m.counts} },
		`SELECT user_id, kind, EXISTS (SELECT 1 FROM players p WHERE p.group_id = $3 AND p.user_id = a.user_id AND p.hidden), `+hasMoves+` AND `+onTables+`
		FROM attempts a WHERE group_id = $1 AND day = $2 ORDER BY user_id, kind LIMIT $4`, r.group, date, r.group.Home(), attendanceRead)
	attendance := Attendance{Partial: len(rows) == attendanceRead}
	for _, m := range rows {
		if m.counts {
			attendance.Movers = append(attendance.Movers, m.Mover)
		}
	}
	return attendance, err
}

// Placing is a player's place, from 1, among some players. It is zero if they have none.
type Placing struct{ Place, Of int }

// PlaceInDaily ranks a player among those who have points in one puzzle, by points and then by fewer hints.
func (r Reader) PlaceInDaily(user chat.ID, date calendar.Date, kind string) (Placing, error) {
	return orZero(first(r.session, func(p *Placing) columns { return columns{&p.Place, &p.Of} },
		`SELECT place, players FROM (SELECT user_id, RANK() OVER (ORDER BY points DESC, hints) AS place, COUNT(*) OVER () AS players
			FROM attempts a WHERE group_id = $1 AND day = $2 AND kind = $3 AND points > 0 AND NOT spoiled AND `+onTables+`
		) AS placed WHERE user_id = $4`, r.group, date, kind, user))
}
