package store

import (
	"encoding/json"
	"time"
)

// LiveRound is a channel's game that has not been ended, or a challenge that is open.
type LiveRound struct {
	ID, Kind string
	Puzzle   json.RawMessage
	// StartsAt is set for a game, and ClosesAt for a challenge.
	StartsAt, ClosesAt time.Time
}

// LiveRounds returns the group's running games, and then the challenges that have not closed by a time, the oldest first.
func (r Reader) LiveRounds(now time.Time) ([]LiveRound, error) {
	return all(r.session, func(l *LiveRound) columns {
		return columns{&l.ID, &l.Kind, jsonOf(&l.Puzzle), (*millis)(&l.StartsAt), (*millis)(&l.ClosesAt)}
	}, `SELECT id, kind, puzzle, starts_at, 0 AS closes_at FROM games WHERE group_id = $1 AND ending = ''
		UNION ALL SELECT id, kind, puzzle, 0, closes_at FROM solos WHERE group_id = $1 AND closes_at > $2
		ORDER BY closes_at, id`, r.group, millis(now))
}
