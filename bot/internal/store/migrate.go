package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
)

// A released migration is never edited. Add another.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// ErrNewer means that a later release has changed the database.
var ErrNewer = errors.New("the database was written by a newer release of Wordbot")

type migrators struct {
	own  *goose.Provider
	jobs *rivermigrate.Migrator[*sql.Tx]
}

func (s *Store) migrators() (migrators, error) {
	dialect := goose.DialectSQLite3
	if s.postgres {
		dialect = goose.DialectPostgres
	}
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return migrators{}, err
	}
	own, err := goose.NewProvider(dialect, s.writer, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return migrators{}, err
	}
	jobs, err := rivermigrate.New(s.jobDriver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	return migrators{own, jobs}, err
}

func (s *Store) migrate(ctx context.Context) error {
	m, err := s.migrators()
	if err != nil {
		return err
	}
	unlock, err := s.lockMigrations(ctx)
	if err != nil {
		return fmt.Errorf("reach the database: %w", err)
	}
	defer unlock()
	if err := s.checkVersions(ctx, m); err != nil {
		return err
	}
	if _, err := m.own.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	if _, err := m.jobs.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return fmt.Errorf("migrate the job tables: %w", err)
	}
	return nil
}

// checkVersions only reads, unlike the migrators' own checks.
func (s *Store) checkVersions(ctx context.Context, m migrators) error {
	own, jobs := m.own.ListSources(), m.jobs.AllVersions()
	for _, history := range []struct {
		table, column string
		known         int64
	}{
		{goose.DefaultTablename, "version_id", own[len(own)-1].Version},
		{"river_migration", "version", int64(jobs[len(jobs)-1].Version)},
	} {
		version, err := s.highest(ctx, history.table, history.column)
		if err != nil {
			return fmt.Errorf("read the database: %w", err)
		}
		if version > history.known {
			return fmt.Errorf("%w (format %d, where this one knows %d)", ErrNewer, version, history.known)
		}
	}
	return nil
}

// highest returns a column's greatest value, or 0 if its table does not exist.
func (s *Store) highest(ctx context.Context, table, column string) (int64, error) {
	db, exists := session{ctx: ctx, db: s.reader}, `SELECT COUNT(*) > 0 FROM sqlite_master WHERE name = $1`
	if s.postgres {
		exists = `SELECT to_regclass($1) IS NOT NULL`
	}
	if found, err := value[bool](db, exists, table); err != nil || !found {
		return 0, err
	}
	return value[int64](db, `SELECT COALESCE(MAX(`+column+`), 0) FROM `+table)
}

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
