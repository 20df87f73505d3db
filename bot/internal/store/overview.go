package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// OpenBeside opens a database that a bot may be running on, for the methods of this file and of blocks.go.
// It never makes or migrates one, so it refuses any format but this release's.
func OpenBeside(ctx context.Context, database string) (*Store, error) {
	if _, err := os.Stat(database); err != nil && !isPostgres(database) {
		return nil, fmt.Errorf("there is no database; check WORDBOT_DATABASE and the working folder: %w", err)
	}
	s, err := connect(ctx, database, looking)
	if err != nil {
		return nil, err
	}
	found, err := survey(s.reading(ctx), s.postgres)
	switch {
	case err != nil:
	case found.isNew():
		err = fmt.Errorf("%s holds no Wordbot database; check WORDBOT_DATABASE and the working folder", s.place)
	case found.own < s.known.own:
		err = fmt.Errorf("the database has an earlier release's format (%d, where this one has %d), and is left as it is; run the bot with this release first",
			found.own, s.known.own)
	default:
		err = s.checkKnown(found.format)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Overview is what an operator is told of a group.
type Overview struct {
	Group chat.ID
	// Erased is set if only the group's block is left.
	Erased                                   bool
	BlockedAt, RemovedAt, ActiveAt, FailedAt time.Time
	LastFailure                              string
	Players                                  int
	// League is the one that the group plays in. LeagueName and Teams are set if the group is one.
	League     chat.ID
	LeagueName string
	Teams      int
	// ClubChannel is set if the group is a club, and EndedAt if that has ended.
	ClubChannel chat.ID
	EndedAt     time.Time
}

func (o *Overview) columns() columns {
	return columns{&o.Group, &o.Erased, (*millis)(&o.BlockedAt), (*millis)(&o.RemovedAt), (*millis)(&o.ActiveAt), (*millis)(&o.FailedAt),
		&o.LastFailure, &o.League, &o.LeagueName, &o.Teams, &o.Players, &o.ClubChannel, (*millis)(&o.EndedAt)}
}

// withClubs is the condition that a row m of groups is the row g, or one of its clubs.
const withClubs = ` (m.id = g.id OR m.parent_id = g.id) `

// countPlayers counts all who have played in a row g of groups or in its clubs.
const countPlayers = `(SELECT COUNT(*) FROM (
	SELECT user_id FROM groups m CROSS JOIN totals WHERE` + withClubs + `AND group_id = m.id AND period = 'all'
	UNION SELECT user_id FROM groups m CROSS JOIN attempts WHERE` + withClubs + `AND group_id = m.id AND day >= m.totalled_before
	UNION SELECT user_id FROM groups m CROSS JOIN game_players WHERE` + withClubs + `AND group_id = m.id
	UNION SELECT user_id FROM groups m CROSS JOIN plays WHERE` + withClubs + `AND group_id = m.id
) AS users)`

// CountPlayers counts all who have played in the group.
func (r Reader) CountPlayers() (int, error) {
	return value[int](r.session, `SELECT `+countPlayers+` FROM groups g WHERE id = $1`, r.group)
}

// Overviews returns the groups that have an id, with or without its platform, or with "" all groups.
// The last active comes first, and its clubs follow it. A group counts its clubs' players and activity, and a club has its group's block.
func (s *Store) Overviews(ctx context.Context, id string) ([]Overview, error) {
	return allJoined(s.reading(ctx), (*Overview).columns, `SELECT known.id, g.id IS NULL,
			(SELECT MIN(blocked_at) FROM blocks WHERE group_id IN (known.id, g.parent_id)), removed_at,
			(SELECT MAX(active_at) FROM groups m WHERE`+withClubs+`), failed_at,
			last_failure, teams.league_id, league_name, (SELECT COUNT(*) FROM teams WHERE league_id = g.id AND NOT gone),
			`+countPlayers+`, club_channel, ended_at
		FROM (SELECT id FROM groups UNION SELECT group_id FROM blocks) AS known
		LEFT JOIN groups g ON g.id = known.id
		LEFT JOIN teams ON teams.group_id = known.id AND NOT gone
		WHERE $1 IN ('', known.id) OR SUBSTR(known.id, LENGTH(known.id) - LENGTH($1)) = ':' || $1
		ORDER BY (SELECT COALESCE(MAX(active_at), 0) FROM groups m WHERE m.id = COALESCE(g.parent_id, g.id) OR m.parent_id = COALESCE(g.parent_id, g.id)) DESC,
			COALESCE(g.parent_id, known.id), g.parent_id IS NOT NULL, known.id`, id)
}

// A running bot's writer tries for SQLite's lock at least this often while it waits for a short transaction.
const erasePause = 25 * time.Millisecond

// Erase erases all of a group's data and its clubs' but its block, and any league that is left with no team.
func (s *Store) Erase(ctx context.Context, group chat.ID) error {
	// SQLite has one lock for all groups, so the tables that grow with the years go in small steps.
	for _, table := range []string{"attempts", "streaks", "totals", "game_moves", "game_players"} {
		for more := !s.postgres; more; {
			var err error
			more, err = s.writeOne(ctx, group, `DELETE FROM `+table+` WHERE rowid IN (SELECT rowid FROM `+table+`
				WHERE group_id IN (SELECT id FROM groups WHERE id = $1 OR parent_id = $1) LIMIT 1000)`, group)
			if err != nil {
				return err
			} else if more {
				time.Sleep(erasePause)
			}
		}
	}
	if _, err := s.writeOne(ctx, group, `DELETE FROM groups WHERE id = $1`, group); err != nil {
		return err
	}
	s.publishErasure(group)
	return s.pruneLeagues(ctx)
}
