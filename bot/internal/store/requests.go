package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// RecordEvent records an event, and reports false if it was recorded before.
func (t *Tx) RecordEvent(event string, now time.Time) (isNew bool, _ error) {
	return t.changes(`INSERT INTO events (group_id, id, seen_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, t.group, event, millis(now))
}

// KeepText stores text that is too long for a button, for [KeptTextLife].
func (t *Tx) KeepText(key, text string, user chat.ID, now time.Time) error {
	return t.exec(`INSERT INTO kept_texts (group_id, id, user_id, body, kept_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (group_id, id) DO UPDATE SET body = excluded.body, user_id = excluded.user_id, kept_at = excluded.kept_at`, t.group, key, user, text, millis(now))
}

// KeptText returns the text under a key, or "" if it is unknown or too old.
func (r Reader) KeptText(key string, now time.Time) (string, error) {
	return value[string](r.session, `SELECT body FROM kept_texts WHERE group_id = $1 AND id = $2 AND kept_at > $3`,
		r.group, key, millis(now.Add(-KeptTextLife)))
}
