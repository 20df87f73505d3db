package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// How long things are kept.
const (
	KeptTextLife = 24 * time.Hour
	// eventLife outlasts Slack's redeliveries, which can go on for a day.
	eventLife = 48 * time.Hour
	// postLife outlasts a weekly puzzle, the longest that a post can be owed for.
	postLife = 8 * 24 * time.Hour
	// unusedLife is how long a solo, a challenge, a casual attempt or a suggestion stays after its last use.
	unusedLife = 30 * 24 * time.Hour
)

// Prune erases all that has outlived its use, and the leagues with no team. It works in small batches, so that
// no move waits long behind it and what it has done stands if ctx ends.
func (s *Store) Prune(ctx context.Context, now time.Time) error {
	for _, old := range []struct {
		table, key, since string
		life              time.Duration
		batch             int
	}{
		{"unranked", "day_key, player_key", "closes_at", 0, 1000},
		{"followed", "player_key, group_id", "ends_at", 0, 1000},
		{"kept_texts", "group_id, id", "kept_at", KeptTextLife, 200},
		{"events", "group_id, id", "seen_at", eventLife, 1000},
		{"posts", "group_id, name", "tried_at", postLife, 1000},
		{"solos", "group_id, id", "active_at", unusedLife, 200},
		{"plays", "group_id, round_id, kind, user_id", "saved_at", unusedLife, 200},
		{"suggestions", "group_id, word", "suggested_at", unusedLife, 1000},
		{"invitations", "digest", "made_at", InvitationLife, 1000},
		{"groups", "id", "ended_at", EndedClubLife, 1},
		{"replicas", "id, platform", "seen_at", replicaLife, 1000},
	} {
		statement := fmt.Sprintf(`DELETE FROM %[1]s WHERE %[3]s BETWEEN 1 AND $1 AND (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s BETWEEN 1 AND $1 LIMIT $2)`,
			old.table, old.key, old.since)
		for more := true; more; {
			var err error
			if more, err = s.writeOne(ctx, upkeep, statement, millis(now.Add(-old.life)), old.batch); err != nil {
				return err
			}
		}
	}
	return s.pruneLeagues(ctx)
}

func (s *Store) pruneLeagues(ctx context.Context) error {
	_, err := s.writeOne(ctx, upkeep, `DELETE FROM groups WHERE platform = $1 AND NOT EXISTS (SELECT 1 FROM teams WHERE league_id = groups.id AND NOT gone)`, League)
	return err
}

// GroupsOf lists the groups and clubs that keep anything of a user.
func (s *Store) GroupsOf(ctx context.Context, user chat.ID) ([]chat.ID, error) {
	return all(s.reading(ctx), single[chat.ID], `SELECT group_id FROM attempts WHERE user_id = $1
		UNION SELECT group_id FROM game_players WHERE user_id = $1
		UNION SELECT group_id FROM players WHERE user_id = $1
		UNION SELECT group_id FROM reminders WHERE user_id = $1
		UNION SELECT group_id FROM plays WHERE user_id = $1
		UNION SELECT group_id FROM solos WHERE starter = $1
		UNION SELECT group_id FROM suggestions WHERE user_id = $1
		UNION SELECT group_id FROM link_marks WHERE user_id = $1
		UNION SELECT group_id FROM choices WHERE user_id = $1
		UNION SELECT group_id FROM installs WHERE installer = $1
		UNION SELECT group_id FROM kept_texts WHERE user_id = $1`, user)
}

// Forgotten is the platform of the ids that stand in for erased players.
const Forgotten chat.Platform = "forgotten"

// Forget erases a user from every group. Their moves in channel games, which
// other players' moves build on, pass to a random id. Until the puzzles that are
// live end, digests keep them from having a second try at one.
func (s *Store) Forget(ctx context.Context, user chat.ID, now time.Time) error {
	alias := Forgotten.ID(rand.Text())
	groups, err := s.GroupsOf(ctx, user)
	if err != nil {
		return err
	}
	for _, group := range groups {
		err := s.Update(ctx, group, func(t *Tx) error {
			return errors.Join(t.withdrawUnplayed(user, now), t.noteErasure(user, now), t.forget(user, alias))
		})
		if err != nil {
			return err
		}
	}
	personal := chat.PersonalGroup(user)
	_, err = s.writeOne(ctx, personal, `DELETE FROM groups WHERE id = $1`, personal)
	s.publishErasure(personal)
	return err
}

// withdrawUnplayed closes a user's challenges that nobody else has opened. They would
// otherwise be posted with no name, and count against nobody's limit.
func (t *Tx) withdrawUnplayed(user chat.ID, now time.Time) error {
	ids, err := all(t.session, single[string], `SELECT id FROM solos WHERE group_id = $1 AND starter = $2 AND closes_at > $3
		AND NOT EXISTS (SELECT 1 FROM plays WHERE plays.group_id = $1 AND round_id = solos.id AND user_id <> $2 AND focus > 0)`, t.group, user, millis(now))
	for _, id := range ids {
		err = cmp.Or(err, t.CloseChallenge(id, now), t.Wake(ChallengeTask, id, now))
	}
	return err
}

func (t *Tx) forget(user, alias chat.ID) error {
	t.changedPlayer(user)
	// Whoever starts a game or moves in it has a seat, so no other game is read.
	const seated = `(SELECT game_id FROM game_players WHERE group_id = $1 AND user_id = $2)`
	err := t.execEach([]string{
		`UPDATE game_moves SET user_id = $3 WHERE group_id = $1 AND user_id = $2 AND game_id IN ` + seated,
		`UPDATE games SET revision = revision + 1, starter = CASE WHEN starter = $2 THEN $3 ELSE starter END WHERE group_id = $1 AND id IN ` + seated,
		`UPDATE solos SET starter = $3 WHERE group_id = $1 AND starter = $2 AND closes_at > 0`,
	}, t.group, user, alias)
	err = cmp.Or(err, t.eraseRoleHolder(user), t.execEach([]string{
		`DELETE FROM solos WHERE group_id = $1 AND starter = $2`,
		`UPDATE installs SET installer = '' WHERE group_id = $1 AND installer = $2`,
		`UPDATE bans SET user_id = '' WHERE group_id = $1 AND user_id = $2`,
	}, t.group, user))
	for _, table := range []string{"attempts", "streaks", "totals", "players", "reminders", "game_players", "kept_texts", "plays", "suggestions", "link_marks", "choices", "titles", "sole_finds"} {
		err = cmp.Or(err, t.exec(`DELETE FROM `+table+` WHERE group_id = $1 AND user_id = $2`, t.group, user))
	}
	return err
}
