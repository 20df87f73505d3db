package store

import (
	"context"
	"crypto/rand"
	"os"
)

// Ready returns an error unless a move could be stored now. It commits a write that leaves nothing behind.
func (s *Store) Ready(ctx context.Context) error {
	// A small write may fit where a move does not, or be allowed where a move is not.
	var err error
	if s.postgres {
		err = checkPrivileges(s.reading(ctx), false)
	} else if _, err = os.Stat(s.file); err == nil { // what is written to a deleted file is lost
		err = checkRoom(s.file, roomToMove)
	}
	if err != nil {
		return err
	}
	return s.write(ctx, replicas, func(t *Tx) error {
		return t.execEach([]string{`INSERT INTO turns (name, next_at) VALUES ($1, 0)`, `DELETE FROM turns WHERE name = $1`}, rand.Text())
	})
}
