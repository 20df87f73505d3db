package store

import (
	"crypto/rand"

	"github.com/wordbot/wordbot/bot/chat"
)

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
