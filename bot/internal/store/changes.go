package store

import (
	"context"
	"hash/crc32"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

// Key stands for an id in a [Change], which so names nobody. It is 0 for "". Two ids may share one.
type Key uint32

// KeyOf returns an id's key.
func KeyOf[ID ~string](id ID) Key { return Key(crc32.ChecksumIEEE([]byte(id))) }

// Change says that something which players see has been committed. It is of one player's own play, or of
// one game or challenge, or with neither of anything in the group. The zero Change is of anything in any group.
type Change struct{ Home, Group, Player, Round Key }

func (t *Tx) changedPlayer(user chat.ID) { t.changed(Change{Player: KeyOf(user)}) }
func (t *Tx) changedRound(id string)     { t.changed(Change{Round: KeyOf(id)}) }

// changedGroup has all of a group's pages read again, so it is not for what any member can do at will.
func (t *Tx) changedGroup() { t.changed(Change{}) }

func (t *Tx) changed(c Change) {
	c.Home, c.Group = KeyOf(t.group.Home()), KeyOf(t.group)
	t.afterCommit(func() { t.store.publish(c) })
}

func (s *Store) publish(c Change) {
	s.tell(c)
	if s.announcer != nil {
		s.announcer.add(c)
	}
}

// publishErasure tells of a group that was erased outside an update of its own.
func (s *Store) publishErasure(group chat.ID) {
	s.publish(Change{Home: KeyOf(group.Home()), Group: KeyOf(group)})
}

func (s *Store) tell(c Change) {
	if s.OnChange != nil {
		s.OnChange(c)
	}
}

// Listen passes other processes' changes to OnChange too, until ctx ends. Whenever it
// may have missed some, as when it begins or has lost its connection, it passes the zero [Change].
func (s *Store) Listen(ctx context.Context) {
	listen := s.pollFile
	if s.pooled {
		listen = s.pollAnnouncements
	} else if s.postgres {
		listen = s.awaitAnnouncements
	}
	for warned := (time.Time{}); ; {
		err := listen(ctx)
		if !sleep.For(ctx, time.Second) {
			return
		}
		if time.Since(warned) > time.Minute {
			warned = time.Now()
			s.log.Warn("open pages are late to show other processes' changes", "error", err)
		}
	}
}

// changePoll is how often a database that cannot tell of changes is asked for them.
const changePoll = 100 * time.Millisecond

// pollFile learns that another process has written to the SQLite file, though not what.
// The version moves only with other connections' commits, and this process writes through one.
func (s *Store) pollFile(ctx context.Context) error {
	for last := int64(-1); sleep.For(ctx, 2*changePoll); {
		// An interrupted statement could cost the writer its connection.
		version, err := value[int64](session{ctx: context.WithoutCancel(ctx), db: s.writer}, `PRAGMA data_version`)
		if err != nil {
			return err
		}
		if version != last {
			s.tell(Change{})
		}
		last = version
	}
	return ctx.Err()
}
