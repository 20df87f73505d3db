package store

import (
	"context"
	"database/sql/driver"
	"errors"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// maxPrepared is more statements than the bot and River have between them.
const maxPrepared = 512

// preparing opens SQLite connections that parse each statement once, since parsing
// costs more than most statements take to run. The PostgreSQL driver does this itself.
type preparing struct{ driver.Connector }

// sqliteConn is what a wrapper has to pass on from SQLite's driver.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

type sqliteStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

func (p preparing) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	// Closing a statement can only repeat the error of its last run.
	statements, err := simplelru.NewLRU(maxPrepared, func(_ string, s sqliteStatement) { _ = s.Close() })
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &preparedConn{conn.(sqliteConn), statements}, nil
}

// preparedConn keeps its statements. A query's rows must be closed before the same text runs on it again.
type preparedConn struct {
	sqliteConn
	statements *simplelru.LRU[string, sqliteStatement]
}

func (c *preparedConn) statement(ctx context.Context, query string) (sqliteStatement, error) {
	if statement, found := c.statements.Get(query); found {
		return statement, nil
	}
	prepared, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	statement := prepared.(sqliteStatement)
	c.statements.Add(query, statement)
	return statement, nil
}

func (c *preparedConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	statement, err := c.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args)
}

func (c *preparedConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	statement, err := c.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args)
}

func (c *preparedConn) Close() error {
	c.statements.Purge()
	return c.sqliteConn.Close()
}
