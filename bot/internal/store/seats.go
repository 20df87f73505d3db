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

var saveSeat = upsert("game_players", seatColumns+`, game_id, user_id`, "game_id", "user_id")

// SaveSeat stores a player's seat, which joins them to the game.
func (t *Tx) SaveSeat(id string, user chat.ID, s Seat) error {
	return t.save(saveSeat, s.columns(), id, user)
}
