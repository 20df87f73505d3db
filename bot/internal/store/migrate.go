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
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
)

// A released migration is never edited. Add another. Each runs whole, in one transaction.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

type migrators struct {
	own  *goose.Provider
	jobs *rivermigrate.Migrator[*sql.Tx]
}

func (s *Store) loadMigrations() error {
	files, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return err
	}
	var steps []*goose.Migration
	for _, file := range files {
		if s.known.own, err = goose.NumericComponent(file); err != nil {
			return err
		}
		script, err := migrationFiles.ReadFile(file)
		if err != nil {
			return err
		}
		if s.postgres && len(steps) > 0 {
			// Every write takes a lock on this table as it checks the format. So none straddles a migration.
			script = append([]byte("LOCK TABLE groups;\n"), script...)
		}
		steps = append(steps, goose.NewGoMigration(s.known.own, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, string(script))
			return err
		}}, nil))
	}
	dialect := goose.DialectSQLite3
	if s.postgres {
		dialect = goose.DialectPostgres
	}
	if s.migrators.own, err = goose.NewProvider(dialect, s.writer, nil, goose.WithGoMigrations(steps...), goose.WithDisableGlobalRegistry(true)); err != nil {
		return err
	}
	if s.migrators.jobs, err = rivermigrate.New(s.jobDriver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)}); err != nil {
		return err
	}
	jobs := s.migrators.jobs.AllVersions()
	s.known.jobs = int64(jobs[len(jobs)-1].Version)
	return nil
}

func (s *Store) migrate(ctx context.Context) error {
	unlock, err := s.lockMigrations(ctx)
	if err != nil {
		return fmt.Errorf("reach the database: %w", err)
	}
	defer unlock()
	found, err := s.inspect(ctx)
	if err != nil {
		return err
	}
	if found.isNew() {
		s.log.Warn("starting a new, empty database", "database", s.place)
	} else {
		s.log.Info("opening the database", "database", s.place, "format", found.own)
	}
	if _, err := s.migrators.own.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	if _, err := s.migrators.jobs.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return fmt.Errorf("migrate the job tables: %w", err)
	}
	return nil
}

// migrationLock names PostgreSQL's advisory lock; it spells "wordbot".
const migrationLock = 0x776f7264626f74

// lockMigrations makes processes that start together migrate one after another.
// The lock ends with its process.
func (s *Store) lockMigrations(ctx context.Context) (unlock func(), err error) {
	if !s.postgres {
		return lockFile(ctx, s.file+"-migrating")
	}
	// The lock is a transaction's, since a pooler keeps no session. Waiting for it in the
	// server would hold one of the pooler's connections, which the migration may need.
	for {
		held, err := s.reader.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
		if err != nil && s.pooled {
			return nil, fmt.Errorf("begin a transaction through PgBouncer or another pooler: %w", err)
		} else if err != nil {
			return nil, err
		}
		// If this fails the connection is broken, which frees the lock too.
		unlock = func() { _ = held.Rollback() }
		locked, err := value[bool](session{ctx: ctx, db: held}, `SELECT pg_try_advisory_xact_lock($1)
			FROM set_config('idle_in_transaction_session_timeout', '0', TRUE)`, int64(migrationLock))
		if locked && s.pooled {
			err = s.checkPool(ctx)
		}
		if locked && err == nil {
			return unlock, nil
		}
		unlock()
		if err != nil {
			return nil, err
		}
		time.Sleep(50 * time.Millisecond)
	}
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
