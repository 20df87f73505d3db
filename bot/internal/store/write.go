package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Tx changes one group's data. Its Reader sees those changes.
type Tx struct {
	Reader
	tx        *sql.Tx
	committed []func()
}

// afterCommit has the caller of [Store.Update] run f once the changes are on disk. If they are undone, f does not run.
func (t *Tx) afterCommit(f func()) { t.committed = append(t.committed, f) }

// Update runs change once, with the group locked. Its changes are on disk when Update returns nil.
// An error or a panic in change undoes them, and the error is returned as it is.
//
// If ctx ends while the update is queued, or it is queued for longer than [fair.WithMaxWait] allows,
// change does not run. Update never returns while change may still run.
// Other groups may be waiting for change, so it must be quick and wait for nothing.
func (s *Store) Update(ctx context.Context, group chat.ID, change func(*Tx) error) error {
	return s.UpdateAsked(ctx, group, time.Time{}, change)
}

// UpdateAsked is [Store.Update] for a member's request. It records the time as the group's last activity,
// to within a minute, and runs no more statements.
func (s *Store) UpdateAsked(ctx context.Context, group chat.ID, at time.Time, change func(*Tx) error) error {
	var lockErr error
	err := s.transact(ctx, group, func(t *Tx) error {
		// This makes the group's row, which any process may have erased since it was last seen.
		// PostgreSQL locks a conflicting row even if nothing is written to it.
		// In a later release's format the platform is NULL, which fails the statement.
		lockErr = t.exec(`INSERT INTO groups (id, platform, language, active_at, parent_id)
			VALUES ($1, (SELECT CASE WHEN MAX(version_id) <= $4 THEN $2 END FROM goose_db_version), $3, $5, NULLIF($6, CAST($1 AS TEXT)))
			ON CONFLICT (id) DO UPDATE SET active_at = excluded.active_at WHERE excluded.active_at > groups.active_at + 60000`,
			group, group.Platform(), s.NewGroupLanguage, s.known.own, millis(at), group.Home())
		if lockErr != nil {
			return lockErr
		}
		return change(t)
	})
	if lockErr != nil {
		if cause := s.CheckFormat(ctx); errors.Is(cause, ErrNewer) {
			return cause
		}
	}
	return err
}

// Writes are queued by group, and a club's with its group's. Those that belong to no group are queued under these names.
const upkeep, replicas chat.ID = "upkeep", "replicas"

// write is [Store.Update] without the group's row and its lock.
func (s *Store) write(ctx context.Context, group chat.ID, change func(*Tx) error) error {
	return s.transact(ctx, group, func(t *Tx) error {
		if err := s.checkFormat(t.session); err != nil {
			return err
		}
		return change(t)
	})
}

// transact runs every write of the store. The first statement of change has to check the database's format.
func (s *Store) transact(ctx context.Context, group chat.ID, change func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	var t Tx
	err := s.committer.commit(ctx, group.Home(), func(ctx context.Context, tx *sql.Tx) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		t.Reader, t.tx = Reader{session{ctx, &stopAtFailure{tx: tx}, s.Trace}, group, s}, tx
		return change(&t)
	})
	if err != nil {
		return err
	}
	for _, f := range t.committed {
		f()
	}
	return nil
}

// writeOne runs one statement by [Store.write], and reports whether it wrote any row.
func (s *Store) writeOne(ctx context.Context, group chat.ID, statement string, args ...any) (wrote bool, err error) {
	err = s.write(ctx, group, func(t *Tx) (err error) {
		wrote, err = t.changes(statement, args...)
		return err
	})
	return wrote && err == nil, err
}

// work runs statements in a transaction, under the context that it is given.
type work func(context.Context, *sql.Tx) error

// committer runs each piece of work whole or not at all, and a group's one at a time.
type committer interface {
	commit(ctx context.Context, group chat.ID, w work) error
	// stop returns when the committer has no goroutine left.
	stop()
}

// stopAtFailure runs no statement after one has failed. Some failures, such as a full disk,
// end SQLite's transaction, and each later statement would be committed on its own.
type stopAtFailure struct {
	tx  *sql.Tx
	err error
}

func (s *stopAtFailure) ExecContext(ctx context.Context, query string, args ...any) (result sql.Result, _ error) {
	if s.err == nil {
		result, s.err = s.tx.ExecContext(ctx, query, args...)
	}
	return result, s.err
}

func (s *stopAtFailure) QueryContext(ctx context.Context, query string, args ...any) (rows *sql.Rows, _ error) {
	if s.err == nil {
		rows, s.err = s.tx.QueryContext(ctx, query, args...) //nolint:sqlclosecheck // the caller closes them
	}
	return rows, s.err
}
