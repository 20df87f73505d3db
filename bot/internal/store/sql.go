package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// columns holds pointers to a row's fields, in the order of a statement's columns. They serve for reading and for writing.
type columns = []any

// database is a pool or a transaction.
type database interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// session runs statements for as long as its context.
type session struct {
	ctx context.Context
	db  database
	// trace, if set, is told of each statement.
	trace func(statement string)
}

func (s session) report(statement string) {
	if s.trace != nil {
		s.trace(statement)
	}
}

func (s session) exec(statement string, args ...any) error {
	_, err := s.changes(statement, args...)
	return err
}

// execEach runs statements that take the same arguments.
func (s session) execEach(statements []string, args ...any) error {
	for _, statement := range statements {
		if err := s.exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// changes runs a statement and reports whether it wrote any row.
func (s session) changes(statement string, args ...any) (bool, error) {
	s.report(statement)
	result, err := s.db.ExecContext(s.ctx, statement, args...)
	if err != nil {
		return false, failed(statement, err)
	}
	count, err := result.RowsAffected()
	return count > 0, err
}

// all returns a query's rows, each read into the columns of a new T.
func all[T any](s session, into func(*T) columns, query string, args ...any) ([]T, error) {
	return scanAll(s, query, args, func(rows *sql.Rows, row *T) error { return rows.Scan(into(row)...) })
}

func scanAll[T any](s session, query string, args []any, scan func(*sql.Rows, *T) error) ([]T, error) {
	s.report(query)
	rows, err := s.db.QueryContext(s.ctx, query, args...)
	if err != nil {
		return nil, failed(query, err)
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		var row T
		if err := scan(rows, &row); err != nil {
			return nil, failed(query, err)
		}
		found = append(found, row)
	}
	if err := rows.Err(); err != nil {
		return nil, failed(query, err)
	}
	return found, nil
}

// first returns a query's first row, or nil if it has none.
func first[T any](s session, into func(*T) columns, query string, args ...any) (*T, error) {
	rows, err := all(s, into, query, args...)
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], nil
}

// value returns a query's one value, or the zero value if it has no row.
func value[T any](s session, query string, args ...any) (T, error) {
	return orZero(first(s, single[T], query, args...))
}

func single[T any](v *T) columns { return columns{v} }

func orZero[T any](row *T, err error) (T, error) {
	if row == nil {
		row = new(T)
	}
	return *row, err
}

func failed(statement string, err error) error { return fmt.Errorf("%.48q: %w", statement, err) }

// millis is a time in a column: Unix milliseconds, with 0 for the zero time.
type millis time.Time

func (m millis) Value() (driver.Value, error) {
	if time.Time(m).IsZero() {
		return int64(0), nil
	}
	return time.Time(m).UnixMilli(), nil
}

func (m *millis) Scan(src any) error {
	var n sql.NullInt64
	err := n.Scan(src)
	*m = millis{}
	if n.Int64 != 0 {
		*m = millis(time.UnixMilli(n.Int64).UTC())
	}
	return err
}

// asJSON is a value in a text column.
type asJSON[T any] struct{ v *T }

func jsonOf[T any](v *T) asJSON[T] { return asJSON[T]{v} }

func (j asJSON[T]) Value() (driver.Value, error) {
	encoded, err := json.Marshal(j.v)
	return string(encoded), err
}

func (j asJSON[T]) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), j.v)
}

// wordList is words in a text column, with spaces between them.
type wordList []string

func (l wordList) Value() (driver.Value, error) { return strings.Join(l, " "), nil }

func (l *wordList) Scan(src any) error {
	var text sql.NullString
	err := text.Scan(src)
	*l = nil
	if text.String != "" {
		*l = strings.Split(text.String, " ")
	}
	return err
}
