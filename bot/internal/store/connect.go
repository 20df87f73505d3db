package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"modernc.org/sqlite"
)

// The sizes of the pools. On PostgreSQL, updates leave some of the writing connections to River.
const readers, postgresWriters, riverConnections = 4, 10, 2

// idleLimit keeps a replica that freezes in mid-move from holding its group's lock for ever.
const idleLimit = `idle_in_transaction_session_timeout = '15s'`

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
	if err = s.loadMigrations(); err == nil && s.pooled {
		err = s.checkPool(ctx)
	}
	if err != nil {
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
	switch file = resolved(file); {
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
	connector, err := sqlite.NewConnector("file:" + url.PathEscape(path) + "?_pragma=busy_timeout(5000)&" + options)
	if err != nil {
		return nil, err
	}
	return limit(sql.OpenDB(preparing{connector}), connections), nil
}

func connectPostgres(ctx context.Context, address string) (*Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The cause would quote the URL, which may hold a password.
		return nil, errors.New("the database URL is malformed; it should look like postgres://user:password@host:5432/name")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	pooled, err := isPooled(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("reach the database: %w", err)
	}
	var options []stdlib.OptionOpenDB
	if pooled {
		// Each transaction may get another of the server's sessions, so nothing is kept in one.
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	} else {
		options = append(options, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
			_, err := conn.Exec(ctx, `SET `+idleLimit)
			return err
		}))
	}
	reader, writer := limit(stdlib.OpenDB(*config), readers), limit(stdlib.OpenDB(*config, options...), postgresWriters+riverConnections)
	place := url.URL{Scheme: "postgres", Host: net.JoinHostPort(config.Host, fmt.Sprint(config.Port)), Path: config.Database}
	return &Store{
		reader: reader, writer: writer, postgres: true, pooled: pooled, place: place.String(),
		committer: newTransactor(writer, pooled), jobDriver: riverdatabasesql.New(writer),
	}, nil
}

// isPooled reports whether PgBouncer or the like is in between. A pooler greets its client with a process id of its own making.
func isPooled(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	var process uint32
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&process)
	return process != conn.PgConn().PID(), err
}

func limit(db *sql.DB, connections int) *sql.DB {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}
