package store

import (
	"errors"
	"time"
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
	return errors.Join(
		t.exec(`UPDATE groups SET words_version = CASE WHEN words_version < $2 THEN $2 ELSE words_version + 1 END WHERE id = $1`, t.group, millis(now)),
		t.DropUnopened())
}
