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

const seatColumns = `refusals, wait_until, active_at`

func (s *Seat) columns() columns {
	return columns{&s.Refusals, (*millis)(&s.WaitUntil), (*millis)(&s.ActiveAt)}
}

// SaveSeat stores a player's seat, which joins them to the game.
func (t *Tx) SaveSeat(id string, user chat.ID, s Seat) error {
	return t.exec(`INSERT INTO game_players (group_id, game_id, user_id, refusals, wait_until, active_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (group_id, game_id, user_id) DO UPDATE SET refusals = $4, wait_until = $5, active_at = $6`,
		t.group, id, user, s.Refusals, millis(s.WaitUntil), millis(s.ActiveAt))
}
