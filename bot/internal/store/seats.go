package store

import (
	"errors"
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
	t.changedPlayer(user)
	return t.save(saveSeat, s.columns(), id, user)
}

// Wins is how many games a player has won: against others, and in a team that all wins together.
type Wins struct {
	User          chat.ID
	Count, AsTeam int
}

func (w *Wins) columns() columns { return columns{&w.User, &w.Count, &w.AsTeam} }

const (
	countWins = `user_id, COUNT(*) FILTER (WHERE NOT as_team) AS wins, COUNT(*) FILTER (WHERE as_team) AS team_wins FROM game_players`
	mostWins  = ` ORDER BY 2 DESC, 3 DESC, user_id`
)

// WinsBetween ranks the winners of the games that ended from one time until before another. Its cost grows with the span.
func (r Reader) WinsBetween(from, until time.Time) ([]Wins, error) {
	return all(r.session, (*Wins).columns,
		`SELECT `+countWins+` WHERE group_id = $1 AND won_at >= $2 AND won_at < $3 GROUP BY user_id`+mostWins, r.group, millis(from), millis(until))
}

// AllWins ranks the winners since the tables were last reset, or else of all time.
func (r Reader) AllWins() ([]Wins, error) {
	return all(r.session, (*Wins).columns, `SELECT user_id, wins - wins_before_reset, team_wins - team_wins_before_reset FROM players
		WHERE group_id = $1 AND wins + team_wins > wins_before_reset + team_wins_before_reset`+mostWins, r.group)
}

// OwnWins returns the games that a player has ever won.
func (r Reader) OwnWins(user chat.ID) (Wins, error) {
	return orZero(first(r.session, (*Wins).columns, `SELECT user_id, wins, team_wins FROM players WHERE group_id = $1 AND user_id = $2`, r.group, user))
}

// addWins adds a game's wins to its players' running counts.
func (t *Tx) addWins(id string) error {
	return t.exec(`INSERT INTO players (group_id, user_id, wins, team_wins)
		SELECT group_id, `+countWins+` WHERE group_id = $1 AND game_id = $2 AND won_at <> 0 GROUP BY group_id, user_id
		ON CONFLICT (group_id, user_id) DO UPDATE SET wins = players.wins + excluded.wins, team_wins = players.team_wins + excluded.team_wins`, t.group, id)
}

// resetWins has [Reader.AllWins] count from a time.
func (t *Tx) resetWins(from time.Time) error {
	return errors.Join(
		t.exec(`UPDATE players SET wins_before_reset = wins, team_wins_before_reset = team_wins WHERE group_id = $1 AND wins + team_wins > 0`, t.group),
		t.exec(`UPDATE players SET wins_before_reset = players.wins - later.wins, team_wins_before_reset = players.team_wins - later.team_wins
			FROM (SELECT `+countWins+` WHERE group_id = $1 AND won_at >= $2 GROUP BY user_id) AS later
			WHERE players.group_id = $1 AND players.user_id = later.user_id`, t.group, millis(from)))
}
