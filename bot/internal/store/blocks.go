package store

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// notBlocked is the condition that a row's group_id is not blocked, nor a club of a group that is.
const notBlocked = ` group_id NOT IN (SELECT group_id FROM blocks UNION ALL SELECT id FROM groups WHERE parent_id IN (SELECT group_id FROM blocks))`

// Block records that a group is not served, and ends its own and its clubs' invitations to a league.
// Its tasks are dropped as they fall due.
func (s *Store) Block(ctx context.Context, group chat.ID, now time.Time) error {
	return s.write(ctx, group, func(t *Tx) error {
		t.changedGroup()
		return errors.Join(
			t.exec(`INSERT INTO blocks (group_id, blocked_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, group, millis(now)),
			t.exec(`DELETE FROM invitations WHERE group_id IN (SELECT id FROM groups WHERE id = $1 OR parent_id = $1)`, group))
	})
}

// Unblock lifts a block, and brings back the tasks that were dropped under it.
func (s *Store) Unblock(ctx context.Context, group chat.ID, now time.Time) error {
	return s.write(ctx, group, func(t *Tx) error {
		since, sinceErr := value[millis](t.session, `SELECT blocked_at FROM blocks WHERE group_id = $1`, group)
		clubs, err := t.Clubs()
		for _, c := range append(clubs, Club{ID: group}) {
			err = errors.Join(err, t.resumeTasks(c.ID, time.Time(since), now))
		}
		t.changedGroup()
		return errors.Join(sinceErr, err, t.exec(`DELETE FROM blocks WHERE group_id = $1`, group))
	})
}

// resumeTasks brings back the tasks that a group has had dropped since a time. They get no job, so a bot's sweep starts them.
func (t *Tx) resumeTasks(group chat.ID, since, now time.Time) (err error) {
	for kind, subjects := range map[TaskKind]string{
		DailyTask:  `SELECT '' AS id`,
		LeagueTask: `SELECT '' AS id FROM teams WHERE group_id = $1`,
		TotalsTask: `SELECT '' AS id`,
		NightTask:  `SELECT '' AS id FROM weekly_nights WHERE group_id = $1`,
		RoleTask: `SELECT '' AS id FROM groups WHERE (id = $1 AND club_channel = '' OR parent_id = $1) AND champion_role <> ''
			UNION SELECT '' FROM role_holders WHERE group_id = $1`,
		GameTask:      `SELECT id FROM games WHERE group_id = $1 AND ending = ''`,
		ReminderTask:  `SELECT id FROM reminders WHERE group_id = $1 AND ended = ''`,
		ChallengeTask: `SELECT id FROM solos WHERE group_id = $1 AND week = '' AND closes_at > ` + strconv.FormatInt(since.UnixMilli(), 10),
	} {
		err = errors.Join(err, t.exec(`INSERT INTO tasks (group_id, kind, subject, platform, due_at)
			SELECT groups.id, $2, owed.id, platform, $3 FROM groups, (`+subjects+`) AS owed WHERE groups.id = $1
			ON CONFLICT (group_id, kind, subject) DO UPDATE SET due_at = $3`, group, kind, millis(now)))
	}
	return err
}
