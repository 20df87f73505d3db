package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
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

func isPostgres(database string) bool {
	return strings.HasPrefix(database, "postgres://") || strings.HasPrefix(database, "postgresql://")
}

// connect prepares the pools, and changes nothing in a database that exists.
func connect(database string, create bool) (*Store, error) {
	if isPostgres(database) {
		return connectPostgres(database)
	}
	flags := os.O_RDWR
	if create {
		flags |= os.O_CREATE
	}
	// SQLite would let everyone read a new file, and names no cause when it cannot open one.
	if err := touch(database, flags); err != nil {
		return nil, fmt.Errorf("the database file: %w", err)
	}
	reader, err := openSQLite(database, readers, "_pragma=query_only(1)")
	if err != nil {
		return nil, err
	}
	// River shares the writer's one connection, and gets it between two batches.
	// Savepoints keep their pages in the temporary store.
	writer, err := openSQLite(database, 1, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"+
		"&_pragma=foreign_keys(1)&_pragma=secure_delete(1)&_pragma=temp_store(MEMORY)")
	if err != nil {
		return nil, errors.Join(err, reader.Close())
	}
	return &Store{reader: reader, writer: writer, file: database, committer: startBatcher(writer), jobDriver: riversqlite.New(writer)}, nil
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
	connector, err := sqlite.NewConnector("file:" + url.PathEscape(path) + "?_pragma=busy_timeout(5000)&" + options)
	if err != nil {
		return nil, err
	}
	return limit(sql.OpenDB(preparing{connector}), connections), nil
}

func connectPostgres(address string) (*Store, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The cause would quote the URL, which may hold a password.
		return nil, errors.New("the database URL is malformed; it should look like postgres://user:password@host:5432/name")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	// A replica that freezes in mid-move must not hold its group's lock for ever.
	limitIdling := stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '15s'`)
		return err
	})
	reader, writer := limit(stdlib.OpenDB(*config), readers), limit(stdlib.OpenDB(*config, limitIdling), postgresWriters+riverConnections)
	return &Store{reader: reader, writer: writer, postgres: true, committer: newTransactor(writer), jobDriver: riverdatabasesql.New(writer)}, nil
}

func limit(db *sql.DB, connections int) *sql.DB {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}
