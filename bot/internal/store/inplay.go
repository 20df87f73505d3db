package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// TeamHour is when a team's day turns, with what it has of one date.
type TeamHour struct {
	Minute int
	// Zone is empty for a team that has no hour of its own.
	Zone string
	// ClosesAt is set if it has opened the league's puzzles of the date.
	ClosesAt time.Time
	// Reached is set if it has opened any puzzles of that date or a later one.
	Reached bool
}

// TeamHours returns the hours of the teams that may play a league's date.
func (r Reader) TeamHours(date calendar.Date) ([]TeamHour, error) {
	return all(r.session, func(h *TeamHour) columns { return columns{&h.Minute, &h.Zone, (*millis)(&h.ClosesAt), &h.Reached} },
		`SELECT COALESCE(minute, 0), COALESCE(zone, ''), COALESCE(days.closes_at, 0),
			EXISTS (SELECT 1 FROM days later WHERE later.group_id = playing.id AND later.day >= $2 AND later.closes_at > 0)
		FROM (SELECT group_id AS id FROM teams JOIN groups ON groups.id = group_id
				WHERE league_id = $1 AND (last_day = '' OR last_day >= $2) AND removed_at = 0 AND`+notBlocked+`
			UNION SELECT group_id FROM days WHERE league_id = $1 AND day = $2) AS playing
		LEFT JOIN schedules ON schedules.group_id = playing.id
		LEFT JOIN days ON days.group_id = playing.id AND days.day = $2 AND days.league_id = $1`, r.group, date)
}

// DaysInPlay returns those of a league's days with which a team can still earn points.
func (r Reader) DaysInPlay(now time.Time) ([]Day, error) {
	const longestInPlay = 10 // days, for a weekly puzzle in the last zone
	return all(r.session, (*Day).columns, selectDay+`AND day >= $2 AND closes_at > $3`, r.group, calendar.DateOf(now).Add(-longestInPlay), millis(now))
}
