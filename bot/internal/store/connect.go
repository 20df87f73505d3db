package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/riverqueue/river/riverdriver/riversqlite"
	"modernc.org/sqlite"
)

// The sizes of the pools. On PostgreSQL, updates leave some of the writing connections to River.
const readers, postgresWriters, riverConnections = 4, 10, 2

// leeway is added to the limits on real time, so that a test passes on a busy machine. Only the tests set it.
var leeway time.Duration

// busyMillis is how long a SQLite connection waits for another's lock.
func busyMillis() int64 { return (5*time.Second + leeway).Milliseconds() }

func isPostgres(database string) bool {
	return strings.HasPrefix(database, "postgres://") || strings.HasPrefix(database, "postgresql://")
}

// purpose is what a database is opened for.
type purpose int

const (
	running purpose = iota // which makes a SQLite file that is missing
	looking                // which leaves a SQLite file as it is
)

// connect prepares the pools, and changes nothing in a database that exists.
func connect(ctx context.Context, database string, p purpose) (s *Store, err error) {
	if isPostgres(database) {
		s, err = connectPostgres(ctx, database)
	} else {
		s, err = connectSQLite(ctx, database, p)
	}
	if err != nil {
		return nil, err
	}
	if err := s.loadMigrations(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func connectSQLite(ctx context.Context, file string, p purpose) (*Store, error) {
	if p == running {
		// SQLite would let everyone read a new file, and names no cause when it cannot open one.
		if err := touch(file, os.O_RDWR|os.O_CREATE); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrReadOnly, err)
		}
	}
	// This comes first, since even a reader makes files beside the database.
	if err := checkFiles(ctx, file); err != nil {
		return nil, err
	}
	place, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	reader, err := openSQLite(file, readers, "_pragma=query_only(1)&"+untouched(file))
	if err != nil {
		return nil, err
	}
	// River shares the writer's one connection, and gets it between two batches.
	// Savepoints keep their pages in the temporary store.
	writer, err := openSQLite(file, 1, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"+
		"&_pragma=foreign_keys(1)&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)")
	if err != nil {
		return nil, errors.Join(err, reader.Close())
	}
	return &Store{reader: reader, writer: writer, file: file, place: place, committer: startBatcher(writer), jobDriver: riversqlite.New(writer)}, nil
}

// untouched returns the options with which reading a SQLite file leaves it and its folder as they are.
func untouched(file string) string {
	file = resolved(file)
	switch {
	case exists(file + "-wal"):
		return "mode=ro" // any other connection would move the log into the file as it closes
	case exists(file) && mayWrite(file) != nil:
		return "mode=ro&immutable=1"
	}
	return "mode=rw" // a read-only connection would leave a new log behind
}

func touch(path string, flags int) error {
	// Closing a file drops this process's locks on it, so leave one alone that may be in use.
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && flags&os.O_EXCL == 0 {
		return nil
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func openSQLite(path string, connections int, options string) (*sql.DB, error) {
	// SQLite gives some relative names a meaning, such as ":memory:".
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	connector, err := sqlite.NewConnector(fmt.Sprintf("file:%s?_pragma=busy_timeout(%d)&%s", url.PathEscape(path), busyMillis(), options))
	if err != nil {
		return nil, err
	}
	return limit(sql.OpenDB(preparing{connector}), connections), nil
}

func limit(db *sql.DB, connections int) *sql.DB {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}
