package store

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// EndedClubLife is how long the data of a club stays after it has ended.
const EndedClubLife = 30 * 24 * time.Hour

// Club is a channel that plays apart from its group.
type Club struct {
	ID, Channel chat.ID
	// EndedAt is zero while it runs.
	EndedAt time.Time
}

// Clubs lists the clubs of the reader's server or workspace, with those that have ended.
func (r Reader) Clubs() ([]Club, error) {
	return all(r.session, func(c *Club) columns { return columns{&c.ID, &c.Channel, (*millis)(&c.EndedAt)} },
		`SELECT id, club_channel, ended_at FROM groups WHERE parent_id = $1 ORDER BY id`, r.group.Home())
}

// AddClub makes a channel of the group a club, which starts with the group's rules for its members.
func (t *Tx) AddClub(channel chat.ID, language string) (chat.ID, error) {
	id := chat.ClubOf(t.group, channel)
	return id, t.exec(`INSERT INTO groups (id, platform, parent_id, club_channel, language, solvers, own_puzzles, games_off)
		SELECT $2, platform, id, $3, $4, solvers, own_puzzles, games_off FROM groups WHERE id = $1
		ON CONFLICT (id) DO UPDATE SET club_channel = $3, language = $4`, t.group, id, channel, language)
}

// EndClub gives the club's channel back to its group. Its tasks are dropped as they fall due.
func (t *Tx) EndClub(now time.Time) error {
	return errors.Join(t.exec(`UPDATE groups SET ended_at = $2 WHERE id = $1 AND ended_at = 0`, t.group, millis(now)), t.EndAllLinks(), t.reviewRoles())
}

// ResumeClub has a club of the group run again.
func (t *Tx) ResumeClub(c Club, now time.Time) error {
	return cmp.Or(t.exec(`UPDATE groups SET ended_at = 0 WHERE id = $1`, c.ID), t.resumeTasks(c.ID, c.EndedAt, now), t.reviewRoles())
}

// UpdateClubs runs change for each club of a group's server or workspace, in a transaction of its own.
func (s *Store) UpdateClubs(ctx context.Context, group chat.ID, change func(*Tx) error) error {
	clubs, err := s.Read(ctx, group).Clubs()
	for _, c := range clubs {
		err = errors.Join(err, s.Update(ctx, c.ID, change))
	}
	return err
}

// UpdateWithClubs is [Store.Update] for a group's server or workspace, and then [Store.UpdateClubs].
func (s *Store) UpdateWithClubs(ctx context.Context, group chat.ID, change func(*Tx) error) error {
	if err := s.Update(ctx, group.Home(), change); err != nil {
		return err
	}
	return s.UpdateClubs(ctx, group, change)
}
