package store

import (
	"context"
	"database/sql"
)

// session returns a session whose statements are reported to the store's Trace.
func (s *Store) session(ctx context.Context, db database) session {
	if s.Trace != nil {
		db = traced{db, s.Trace}
	}
	return session{ctx, db}
}

type traced struct {
	database
	trace func(statement string)
}

func (t traced) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	t.trace(query)
	return t.database.ExecContext(ctx, query, args...)
}

func (t traced) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	t.trace(query)
	return t.database.QueryContext(ctx, query, args...)
}
