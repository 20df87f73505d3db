package store

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// How long things are kept.
const (
	KeptTextLife = 24 * time.Hour
	RemovalGrace = 30 * 24 * time.Hour
	// eventLife outlasts Slack's redeliveries, which can go on for a day.
	eventLife = 48 * time.Hour
	// postLife outlasts a Friday puzzle, the longest that a post can be owed for.
	postLife = 7 * 24 * time.Hour
)

// Prune erases what has outlived its use, and the groups that the bot was
// removed from more than [RemovalGrace] ago.
func (s *Store) Prune(ctx context.Context, now time.Time) error {
	for statement, life := range map[string]time.Duration{
		`DELETE FROM groups WHERE removed_at BETWEEN 1 AND $1`: RemovalGrace,
		`DELETE FROM kept_texts WHERE kept_at <= $1`:           KeptTextLife,
		`DELETE FROM events WHERE seen_at <= $1`:               eventLife,
		`DELETE FROM posts WHERE tried_at <= $1`:               postLife,
		`DELETE FROM replicas WHERE seen_at <= $1`:             replicaLife,
	} {
		if err := (session{ctx, s.writer}).exec(statement, millis(now.Add(-life))); err != nil {
			return err
		}
	}
	return nil
}

// Forget erases a user from every group. Their moves in channel games, which
// other players' moves build on, pass to alias.
func (s *Store) Forget(ctx context.Context, user, alias chat.ID) error {
	db := session{ctx, s.writer}
	if err := db.exec(`DELETE FROM groups WHERE id = $1`, chat.PersonalGroup(user)); err != nil {
		return err
	}
	groups, err := all(db, single[chat.ID], `SELECT group_id FROM attempts WHERE user_id = $1
		UNION SELECT group_id FROM game_players WHERE user_id = $1
		UNION SELECT group_id FROM kept_texts WHERE user_id = $1`, user)
	if err != nil {
		return err
	}
	for _, group := range groups {
		if err := s.Update(ctx, group, func(t *Tx) error { return t.forget(user, alias) }); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tx) forget(user, alias chat.ID) error {
	err := t.execEach([]string{
		`DELETE FROM attempts WHERE group_id = $1 AND user_id = $2`,
		`DELETE FROM streaks WHERE group_id = $1 AND user_id = $2`,
		`DELETE FROM game_players WHERE group_id = $1 AND user_id = $2`,
		`DELETE FROM kept_texts WHERE group_id = $1 AND user_id = $2`,
	}, t.group, user)
	if err != nil {
		return err
	}
	return t.execEach([]string{
		`UPDATE game_moves SET user_id = $3 WHERE group_id = $1 AND user_id = $2`,
		`UPDATE games SET starter = $3 WHERE group_id = $1 AND starter = $2`,
	}, t.group, user, alias)
}
