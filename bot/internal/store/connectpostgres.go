package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"net"
	"net/url"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

// idleLimit keeps a replica that freezes in mid-move from holding its group's lock for ever.
const idleLimit = `idle_in_transaction_session_timeout = '15s'`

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
	redial := stdlib.OptionResetSession(dropIfReadOnly)
	options := []stdlib.OptionOpenDB{redial}
	if pooled {
		// Each transaction may get another of the server's sessions, so nothing is kept in one.
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	} else {
		options = append(options, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
			_, err := conn.Exec(ctx, `SET `+idleLimit)
			return err
		}))
	}
	reader, writer := limit(stdlib.OpenDB(*config, redial), readers), limit(stdlib.OpenDB(*config, options...), postgresWriters+riverConnections)
	place := url.URL{Scheme: "postgres", Host: net.JoinHostPort(config.Host, fmt.Sprint(config.Port)), Path: config.Database}
	return &Store{
		reader: reader, writer: writer, postgres: true, pooled: pooled, place: place.String(),
		committer: newTransactor(writer, pooled), jobDriver: riverdatabasesql.New(writer), announcer: startAnnouncer(writer), listener: config,
	}, nil
}

// dropIfReadOnly keeps a pool from reusing such a session. A host makes new sessions
// read-only while its disk is full, and they stay so when there is room again.
func dropIfReadOnly(_ context.Context, conn *pgx.Conn) error {
	if conn.PgConn().ParameterStatus("default_transaction_read_only") == "on" || conn.PgConn().ParameterStatus("in_hot_standby") == "on" {
		return driver.ErrBadConn
	}
	return nil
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
