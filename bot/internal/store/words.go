package store

import (
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Amendment is a word that a group has added to its dictionary or taken out.
type Amendment struct {
	Word    string
	Allowed bool
}

// Amendments returns the group's changes to the dictionary, sorted.
func (r Reader) Amendments() ([]Amendment, error) {
	return all(r.session, func(a *Amendment) columns { return columns{&a.Word, &a.Allowed} },
		`SELECT word, allowed FROM group_words WHERE group_id = $1 ORDER BY word`, r.group)
}

// Amend records a change, in place of any earlier one to that word and of its suggestion.
func (t *Tx) Amend(a Amendment, now time.Time) error {
	return errors.Join(
		t.exec(`INSERT INTO group_words (group_id, word, allowed) VALUES ($1, $2, $3)
			ON CONFLICT (group_id, word) DO UPDATE SET allowed = excluded.allowed`, t.group, a.Word, a.Allowed),
		t.exec(`DELETE FROM suggestions WHERE group_id = $1 AND word = $2`, t.group, a.Word),
		t.changeWords(now))
}

// changeWords gives the group's dictionary a new version, and drops the puzzles that were made ahead with the old one.
func (t *Tx) changeWords(now time.Time) error {
	t.changedGroup()
	return errors.Join(
		t.exec(`UPDATE groups SET words_version = CASE WHEN words_version < $2 THEN $2 ELSE words_version + 1 END WHERE id = $1`, t.group, millis(now)),
		t.DropUnopened())
}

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
