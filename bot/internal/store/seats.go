package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Seat is the state of a player who has joined a game.
type Seat struct {
	Refusals  int // running
	WaitUntil time.Time
	// ActiveAt is when they last opened the game or tried a move.
	ActiveAt time.Time
}

// Seat returns a player's seat, which is zero unless they have joined.
func (r Reader) Seat(id string, user chat.ID) (_ Seat, joined bool, err error) {
	found, err := first(r.session, func(s *Seat) columns { return columns{&s.Refusals, (*millis)(&s.WaitUntil), (*millis)(&s.ActiveAt)} },
		`SELECT refusals, wait_until, active_at FROM game_players WHERE group_id = $1 AND game_id = $2 AND user_id = $3`, r.group, id, user)
	seat, err := orZero(found, err)
	return seat, found != nil, err
}

// SaveSeat stores a player's seat, which joins them to the game.
func (t *Tx) SaveSeat(id string, user chat.ID, s Seat) error {
	return t.exec(`INSERT INTO game_players (group_id, game_id, user_id, refusals, wait_until, active_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (group_id, game_id, user_id) DO UPDATE SET refusals = $4, wait_until = $5, active_at = $6`,
		t.group, id, user, s.Refusals, millis(s.WaitUntil), millis(s.ActiveAt))
}
