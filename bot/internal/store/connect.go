package store

import (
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
	_ "modernc.org/sqlite" // the "sqlite" driver
)

const sqliteReaders, postgresConnections = 4, 16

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
	reader, err := openSQLite(database, sqliteReaders, "_pragma=query_only(1)")
	if err != nil {
		return nil, err
	}
	writer, err := openSQLite(database, 1, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_pragma=secure_delete(1)")
	if err != nil {
		return nil, errors.Join(err, reader.Close())
	}
	return &Store{reader: reader, writer: writer, jobDriver: riversqlite.New(writer)}, nil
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
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?_pragma=busy_timeout(5000)&"+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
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
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxLifetime(time.Hour)
	return &Store{reader: db, writer: db, postgres: true, jobDriver: riverdatabasesql.New(db)}, nil
}
