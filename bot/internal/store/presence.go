package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// deadLeaseLeft is what stays of a dead process's lease. It lets a post that was on its way arrive before it is looked for.
const deadLeaseLeft = 3 * time.Second

// enter shows other processes that this one has the SQLite file open, until [Store.Close].
// If no other has, every lease is a dead worker's, and is cut short.
//
// In WAL mode a connection that has read keeps a shared lock on the file until it closes or its process dies.
// So a connection can take the exclusive lock only if there is no other.
func (s *Store) enter(ctx context.Context) (err error) {
	if s.presence, err = openSQLite(s.file, 1, "_pragma=synchronous(FULL)"); err != nil {
		return err
	}
	db := session{ctx: ctx, db: s.presence}
	const anyLeased = `SELECT EXISTS (SELECT 1 FROM tasks WHERE leased_until > 0)`
	if leased, err := value[bool](db, anyLeased); err != nil || !leased {
		return err
	}
	// This closes the store's own connections, which would count as others.
	s.reader.SetMaxIdleConns(0)
	s.writer.SetMaxIdleConns(0)
	limit(s.reader, readers)
	limit(s.writer, 1)

	err = db.exec(`PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE`)
	if err == nil {
		err = db.exec(`UPDATE tasks SET leased_until = $1 WHERE leased_until > $1`, millis(time.Now().Add(deadLeaseLeft)))
	}
	if cause, ok := errors.AsType[*sqlite.Error](err); ok && cause.Code()&primaryCode == codes.SQLITE_BUSY {
		err = nil
	}
	// The exclusive lock ends with the first read in the normal mode.
	return errors.Join(err, db.execEach([]string{fmt.Sprintf(`PRAGMA busy_timeout = %d; PRAGMA locking_mode = NORMAL`, busyMillis()), anyLeased}))
}
