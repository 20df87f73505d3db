package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Suggestion is a word that a player would like the group's admins to allow.
type Suggestion struct {
	Word string
	User chat.ID
}

// Suggestions returns the words that wait for an admin, the oldest first.
func (r Reader) Suggestions() ([]Suggestion, error) {
	return all(r.session, func(s *Suggestion) columns { return columns{&s.Word, &s.User} },
		`SELECT word, user_id FROM suggestions WHERE group_id = $1 ORDER BY suggested_at, word`, r.group)
}

// Suggest stores a suggestion of a word that has none.
func (t *Tx) Suggest(s Suggestion, now time.Time) error {
	return t.exec(`INSERT INTO suggestions (group_id, word, user_id, suggested_at) VALUES ($1, $2, $3, $4)`, t.group, s.Word, s.User, millis(now))
}

// ClearSuggestions erases them all.
func (t *Tx) ClearSuggestions() error {
	return t.exec(`DELETE FROM suggestions WHERE group_id = $1`, t.group)
}
