package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
)

// migrationLock names PostgreSQL's advisory lock; it spells "wordbot".
const migrationLock = 0x776f7264626f74

// lockMigrations makes processes that start together migrate one after another.
// The lock ends with its process.
func (s *Store) lockMigrations(ctx context.Context) (unlock func(), err error) {
	if !s.postgres {
		return lockFile(ctx, s.file+"-migrating")
	}
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, int64(migrationLock)); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return func() {
		// If this fails the connection is broken, which frees the lock too.
		_, _ = conn.ExecContext(context.WithoutCancel(ctx), `SELECT pg_advisory_unlock($1)`, int64(migrationLock))
		_ = conn.Close()
	}, nil
}

// lockFile holds an empty SQLite file exclusively, which works on every system.
// The database's own lock will not do, as the migrators commit many times.
func lockFile(ctx context.Context, path string) (unlock func(), err error) {
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?_txlock=exclusive&_pragma=busy_timeout(600000)&_pragma=journal_mode(OFF)")
	if err != nil {
		return nil, err
	}
	held, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("lock %s: %w", path, err), db.Close())
	}
	return func() {
		// Those who still wait for the file, or make a new one, find nothing left to migrate.
		_, _, _ = held.Rollback(), db.Close(), os.Remove(path)
	}, nil
}
