package store

import (
	"context"
	"database/sql"
	"sync"
)

// prepared runs each statement on a SQLite pool without parsing it again, which
// would cost more than most of them take. The PostgreSQL driver does this itself.
type prepared struct {
	db         *sql.DB
	statements sync.Map // of *sql.Stmt, by text
}

func (p *prepared) cached(query string) *sql.Stmt {
	found, _ := p.statements.Load(query)
	statement, _ := found.(*sql.Stmt)
	return statement
}

func (p *prepared) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement := p.cached(query); statement != nil {
		return statement, nil
	}
	statement, err := p.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if _, beaten := p.statements.LoadOrStore(query, statement); beaten {
		return p.cached(query), statement.Close()
	}
	return statement, nil
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	return p.db.ExecContext(ctx, query, args...)
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

// preparedTx is a transaction that uses its pool's statements. It has the pool's
// only connection, so those that are new can be prepared only after it.
type preparedTx struct {
	tx     *sql.Tx
	pool   *prepared
	missed []string
}

func (t *preparedTx) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement := t.pool.cached(query); statement != nil {
		return t.tx.StmtContext(ctx, statement), nil
	}
	t.missed = append(t.missed, query)
	return t.tx.PrepareContext(ctx, query)
}

func (t *preparedTx) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := t.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (t *preparedTx) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := t.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

// catchUp prepares the statements that were new. One that fails is tried again next time.
func (t *preparedTx) catchUp(ctx context.Context) {
	for _, query := range t.missed {
		_, _ = t.pool.prepare(ctx, query)
	}
}
