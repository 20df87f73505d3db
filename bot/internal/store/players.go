package store

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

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

// Player is somebody whom a group's tables may show.
type Player struct {
	User chat.ID
	Name string
	// Removed is set while an admin has them off the tables.
	Removed bool
	// Streak is the last date on which they kept theirs.
	Streak Streak
}

const playerColumns = `user_id, name, removed, streak_day, streak_length`

func (p *Player) columns() columns {
	return columns{&p.User, &p.Name, &p.Removed, &p.Streak.Date, &p.Streak.Length}
}

// Players lists those of whom a name, a win, a streak or a removal is kept.
func (r Reader) Players() ([]Player, error) {
	return all(r.session, (*Player).columns, `SELECT `+playerColumns+` FROM players WHERE group_id = $1 ORDER BY user_id`, r.group)
}

// Remove takes a player off the tables, and ends their links.
func (t *Tx) Remove(user chat.ID) error {
	return cmp.Or(t.EndLinks(user), t.reviewRoles(), t.exec(`INSERT INTO players (group_id, user_id, removed) VALUES ($1, $2, TRUE)
		ON CONFLICT (group_id, user_id) DO UPDATE SET removed = TRUE`, t.group, user))
}

// Restore puts a player who was removed back on the tables.
func (t *Tx) Restore(user chat.ID) error {
	return cmp.Or(t.reviewRoles(), t.exec(`UPDATE players SET removed = FALSE WHERE group_id = $1 AND user_id = $2 AND removed`, t.group, user))
}

// LinkMark returns the mark that a player's links to the web page carry, or "" if they have none.
func (r Reader) LinkMark(user chat.ID) (string, error) {
	return value[string](r.session, `SELECT mark FROM link_marks WHERE group_id = $1 AND user_id = $2`, r.group, user)
}

// AddLinkMark gives a player a mark unless they have one, and returns it.
func (t *Tx) AddLinkMark(user chat.ID) (string, error) {
	const letters = 10
	err := t.exec(`INSERT INTO link_marks (group_id, user_id, mark) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, t.group, user, rand.Text()[:letters])
	if err != nil {
		return "", err
	}
	return t.LinkMark(user)
}

// EndLinks ends every link to the web page that a player has been given.
func (t *Tx) EndLinks(user chat.ID) error {
	t.changedPlayer(user)
	return t.exec(`DELETE FROM link_marks WHERE group_id = $1 AND user_id = $2`, t.group, user)
}

// EndAllLinks is [Tx.EndLinks] for all of the group's players.
func (t *Tx) EndAllLinks() error {
	t.changedGroup()
	return t.exec(`DELETE FROM link_marks WHERE group_id = $1`, t.group)
}
