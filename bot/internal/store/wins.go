package store

import (
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Wins is how many games a player has won.
type Wins struct {
	User  chat.ID
	Count int
}

func (w *Wins) columns() columns { return columns{&w.User, &w.Count} }

// WinsBetween ranks the winners of the games that ended from one time until before another. Its cost grows with the span.
func (r Reader) WinsBetween(from, until time.Time) ([]Wins, error) {
	return all(r.session, (*Wins).columns, `SELECT user_id, COUNT(*) AS wins FROM game_players WHERE group_id = $1 AND won_at >= $2 AND won_at < $3
		GROUP BY user_id ORDER BY wins DESC, user_id`, r.group, millis(from), millis(until))
}

// AllWins ranks the winners since the tables were last reset, or else of all time.
func (r Reader) AllWins() ([]Wins, error) {
	return all(r.session, (*Wins).columns, `SELECT user_id, wins - wins_before_reset FROM players
		WHERE group_id = $1 AND wins > wins_before_reset ORDER BY 2 DESC, user_id`, r.group)
}

// resetWins has [Reader.AllWins] count from a time.
func (t *Tx) resetWins(from time.Time) error {
	return errors.Join(
		t.exec(`UPDATE players SET wins_before_reset = wins WHERE group_id = $1 AND wins > 0`, t.group),
		t.exec(`UPDATE players SET wins_before_reset = wins - later.count FROM (
			SELECT user_id, COUNT(*) AS count FROM game_players WHERE group_id = $1 AND won_at >= $2 GROUP BY user_id
		) AS later WHERE players.group_id = $1 AND players.user_id = later.user_id`, t.group, millis(from)))
}

// OwnWins returns how many games a player has ever won.
func (r Reader) OwnWins(user chat.ID) (int, error) {
	return value[int](r.session, `SELECT wins FROM players WHERE group_id = $1 AND user_id = $2`, r.group, user)
}

// countWins adds a game's wins to its players' running counts.
func (t *Tx) countWins(id string) error {
	return t.exec(`INSERT INTO players (group_id, user_id, wins)
		SELECT group_id, user_id, 1 FROM game_players WHERE group_id = $1 AND game_id = $2 AND won_at <> 0
		ON CONFLICT (group_id, user_id) DO UPDATE SET wins = players.wins + 1`, t.group, id)
}
