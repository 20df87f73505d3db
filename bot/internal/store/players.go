package store

import (
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Wins is how many games a player has won.
type Wins struct {
	User  chat.ID
	Count int
}

func (w *Wins) columns() columns { return columns{&w.User, &w.Count} }

// WinsSince ranks the winners of the games that ended at or after a time. Its cost grows with the span.
func (r Reader) WinsSince(since time.Time) ([]Wins, error) {
	return all(r.session, (*Wins).columns, `SELECT user_id, COUNT(*) AS wins FROM game_players WHERE group_id = $1 AND won_at >= $2
		GROUP BY user_id ORDER BY wins DESC, user_id`, r.group, millis(since))
}

// AllWins ranks the winners of all time.
func (r Reader) AllWins() ([]Wins, error) {
	return all(r.session, (*Wins).columns, `SELECT user_id, wins FROM players WHERE group_id = $1 AND wins > 0 ORDER BY wins DESC, user_id`, r.group)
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

// Name returns the display name that a player last played under, or "".
func (r Reader) Name(user chat.ID) (string, error) {
	return value[string](r.session, `SELECT name FROM players WHERE group_id = $1 AND user_id = $2`, r.group, user)
}

// SaveName keeps a player's display name, if their platform gave one.
func (t *Tx) SaveName(user chat.ID, name string) error {
	if name == "" {
		return nil
	}
	return t.exec(`INSERT INTO players (group_id, user_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (group_id, user_id) DO UPDATE SET name = $3 WHERE players.name <> $3`, t.group, user, name)
}

// MarkShared records a digest of what a player shares, and reports false if it is among their last few.
func (t *Tx) MarkShared(user chat.ID, digest string) (fresh bool, err error) {
	const maxKept = 8
	stored, err := value[string](t.session, `SELECT shared FROM players WHERE group_id = $1 AND user_id = $2`, t.group, user)
	digests := strings.Fields(stored)
	if err != nil || slices.Contains(digests, digest) {
		return false, err
	}
	digests = append(digests[max(len(digests)+1-maxKept, 0):], digest)
	return true, t.exec(`INSERT INTO players (group_id, user_id, shared) VALUES ($1, $2, $3)
		ON CONFLICT (group_id, user_id) DO UPDATE SET shared = $3`, t.group, user, strings.Join(digests, " "))
}
