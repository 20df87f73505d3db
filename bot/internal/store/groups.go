package store

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// GroupState is what is known of a group itself.
type GroupState struct {
	RemovedAt time.Time // zero while the bot is in it
	// WordsVersion rises with each change to the group's dictionary. It follows the
	// clock, so a group that was erased does not come back with an old one.
	WordsVersion int64
	// LastFailure says, for admins, what last went wrong with a daily post.
	LastFailure string
	FailedAt    time.Time
}

// State returns the group's state, which is zero for a new group.
func (r Reader) State() (GroupState, error) {
	return orZero(first(r.session, func(g *GroupState) columns {
		return columns{(*millis)(&g.RemovedAt), &g.WordsVersion, &g.LastFailure, (*millis)(&g.FailedAt)}
	}, `SELECT removed_at, words_version, last_failure, failed_at FROM groups WHERE id = $1`, r.group))
}

// NoteFailure replaces the group's last failure.
func (t *Tx) NoteFailure(text string, at time.Time) error {
	return t.exec(`UPDATE groups SET last_failure = $2, failed_at = $3 WHERE id = $1`, t.group, text, millis(at))
}

// MarkRemoved records when the bot was removed, unless that is known already.
func (t *Tx) MarkRemoved(at time.Time) error {
	return t.exec(`UPDATE groups SET removed_at = $2 WHERE id = $1 AND removed_at = 0`, t.group, millis(at))
}

// MarkPresent records that the bot is in the group, and resumes its dailies if it was not.
func (t *Tx) MarkPresent(now time.Time) error {
	back, err := t.changes(`UPDATE groups SET removed_at = 0 WHERE id = $1 AND removed_at > 0`, t.group)
	if !back {
		return err
	}
	return t.Wake(DailyTask, "", now)
}

// MoveChannel follows a channel to its new id.
func (t *Tx) MoveChannel(from, to chat.ID) error {
	return t.execEach([]string{
		`UPDATE schedules SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2`,
		`UPDATE days SET post_channel = $3 WHERE group_id = $1 AND post_channel = $2`,
		`UPDATE posts SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2`,
		`UPDATE games SET channel_id = $3 WHERE group_id = $1 AND channel_id = $2
			AND NOT EXISTS (SELECT 1 FROM games WHERE group_id = $1 AND channel_id = $3)`,
	}, t.group, from, to)
}

// Membership says whether the bot was removed from a group that has data.
type Membership struct {
	Group   chat.ID
	Removed bool
}

// Memberships lists a platform's groups.
func (s *Store) Memberships(ctx context.Context, p chat.Platform) ([]Membership, error) {
	return all(session{ctx, s.reader}, func(m *Membership) columns { return columns{&m.Group, &m.Removed} },
		`SELECT id, removed_at > 0 FROM groups WHERE platform = $1`, p)
}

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

// Amend records a change, in place of any earlier one to that word, and drops
// the puzzles that were made ahead with the old dictionary.
func (t *Tx) Amend(a Amendment, now time.Time) error {
	err := t.exec(`INSERT INTO group_words (group_id, word, allowed) VALUES ($1, $2, $3)
		ON CONFLICT (group_id, word) DO UPDATE SET allowed = excluded.allowed`, t.group, a.Word, a.Allowed)
	if err != nil {
		return err
	}
	err = t.exec(`UPDATE groups SET words_version = CASE WHEN words_version < $2 THEN $2 ELSE words_version + 1 END WHERE id = $1`, t.group, millis(now))
	if err != nil {
		return err
	}
	return t.exec(`DELETE FROM days WHERE group_id = $1 AND closes_at = 0`, t.group)
}

// FirstSight records an event, and reports false if it was recorded before.
func (t *Tx) FirstSight(event string, now time.Time) (bool, error) {
	return t.changes(`INSERT INTO events (group_id, id, seen_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, t.group, event, millis(now))
}

// KeepText stores text that is too long for a button, for [KeptTextLife].
func (t *Tx) KeepText(key, text string, user chat.ID, now time.Time) error {
	return t.exec(`INSERT INTO kept_texts (group_id, id, user_id, body, kept_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (group_id, id) DO UPDATE SET kept_at = excluded.kept_at`, t.group, key, user, text, millis(now))
}

// KeptText returns the text under a key, or "" if it is unknown or too old.
func (r Reader) KeptText(key string, now time.Time) (string, error) {
	return value[string](r.session, `SELECT body FROM kept_texts WHERE group_id = $1 AND id = $2 AND kept_at > $3`,
		r.group, key, millis(now.Add(-KeptTextLife)))
}
