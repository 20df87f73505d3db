package store

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// SoleFind is a word that only one of a puzzle's ranked players found.
type SoleFind struct {
	Date       calendar.Date
	Kind, Word string
	User       chat.ID
	// Missed counts the puzzle's other players.
	Missed int
}

// SaveSoleFind keeps a find until its season is crowned, unless its player has been erased.
// A day's finds must be saved before the day is added to the totals.
func (t *Tx) SaveSoleFind(f SoleFind) error {
	return t.exec(`INSERT INTO sole_finds (group_id, day, kind, word, user_id, missed)
		SELECT group_id, day, kind, $5, user_id, CAST($6 AS BIGINT) FROM attempts WHERE group_id = $1 AND day = $2 AND user_id = $3 AND kind = $4
		ON CONFLICT DO NOTHING`, t.group, f.Date, f.User, f.Kind, f.Word, f.Missed)
}

// SoleFinds returns a date's finds, and reports false if they have not been saved.
func (r Reader) SoleFinds(date calendar.Date) (finds []SoleFind, saved bool, err error) {
	saved, err = value[bool](r.session, `SELECT TRUE FROM groups WHERE id = $1 AND sole_finds_from <= $2 AND totalled_before > $2`, r.group, date)
	if !saved {
		return nil, false, err
	}
	finds, err = all(r.session, func(f *SoleFind) columns { return columns{&f.Date, &f.Kind, &f.Word, &f.User, &f.Missed} },
		`SELECT day, kind, word, user_id, missed FROM sole_finds WHERE group_id = $1 AND day = $2`, r.group, date)
	return finds, true, err
}
