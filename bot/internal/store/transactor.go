package store

import (
	"context"
	"database/sql"
	"fmt"

	"golang.org/x/sync/semaphore"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
)

// transactor gives each update a PostgreSQL transaction of its own. A batch would hold several groups' locks,
// so two replicas could deadlock, and a wait for one group's lock would stall the rest. The server
// shares a sync among concurrent commits anyway.
type transactor struct {
	db     *sql.DB
	pooled bool
	// A group's updates wait in its lane. Waiting for its lock instead would let one group take every connection.
	lanes fair.Lanes
	// connections hands them out in order of arrival, which the pool does not.
	connections *semaphore.Weighted
}

func newTransactor(db *sql.DB, pooled bool) *transactor {
	return &transactor{db: db, pooled: pooled, connections: semaphore.NewWeighted(postgresWriters)}
}

func (t *transactor) stop() {}

func (t *transactor) commit(ctx context.Context, group chat.ID, w work) error {
	waiting, cancel := fair.Waiting(ctx)
	defer cancel()
	leave, err := t.lanes.Enter(waiting, group)
	if err != nil {
		return context.Cause(waiting)
	}
	defer leave()
	if t.connections.Acquire(waiting, 1) != nil {
		return context.Cause(waiting)
	}
	defer t.connections.Release(1)

	// At a stricter level, an update that waited for its group's lock would not see what the holder wrote.
	tx, err := t.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return fmt.Errorf("begin a transaction: %w", err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if t.pooled {
		if _, err := tx.ExecContext(ctx, `SET LOCAL `+idleLimit); err != nil {
			return fmt.Errorf("begin a transaction: %w", err)
		}
	}
	if err := w(ctx, tx); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	return nil
}
