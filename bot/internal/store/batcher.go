package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
)

// maxBatchTime is how long a batch takes on more work. All of its updates wait for its end.
const maxBatchTime = 5 * time.Millisecond

var errClosed = errors.New("the database is closed")

// batcher is SQLite's one writer. Its goroutine commits the waiting updates together, so they share one
// sync, and the connection is not handed from goroutine to goroutine, which is slow when the processors are busy.
type batcher struct {
	db      *sql.DB
	waiting fair.Queue[*update]
	arrived chan struct{}
	running context.Context
	cancel  context.CancelCauseFunc
	stopped chan struct{}
}

type update struct {
	caller context.Context
	work   work
	err    error
	done   chan struct{}
}

func startBatcher(db *sql.DB) *batcher {
	b := &batcher{db: db, arrived: make(chan struct{}, 1), stopped: make(chan struct{})}
	b.running, b.cancel = context.WithCancelCause(context.Background())
	go b.run()
	return b
}

func (b *batcher) stop() {
	b.cancel(errClosed)
	<-b.stopped
}

func (b *batcher) commit(ctx context.Context, group chat.ID, w work) error {
	waiting, cancel := fair.Waiting(ctx)
	defer cancel()
	u := &update{caller: waiting, work: w, done: make(chan struct{})}
	b.waiting.Push(group, u)
	select {
	case b.arrived <- struct{}{}:
	default:
	}
	select {
	case <-u.done:
		return u.err
	case <-waiting.Done():
	case <-b.running.Done():
	}
	if b.waiting.Remove(group, u) {
		return cmp.Or(context.Cause(waiting), errClosed)
	}
	<-u.done
	return u.err
}

func (b *batcher) run() {
	defer close(b.stopped)
	for b.running.Err() == nil {
		if b.waiting.Empty() {
			select {
			case <-b.arrived:
			case <-b.running.Done():
			}
			continue
		}
		batch, err := b.commitBatch()
		for _, u := range batch {
			// Even a refusal may rest on what the batch wrote, so the batch's failure comes first.
			u.err = cmp.Or(err, u.err)
			close(u.done)
		}
	}
}

// commitBatch runs waiting updates in one transaction, and returns those that it has taken from the queue.
func (b *batcher) commitBatch() (batch []*update, err error) {
	// No caller's context is used, since SQLite rolls back the whole transaction when a write is interrupted.
	ctx := context.Background()
	tx, err := b.db.BeginTx(ctx, nil)
	if err != nil {
		for u, found := b.waiting.Pop(); found; u, found = b.waiting.Pop() {
			batch = append(batch, u)
		}
		return batch, fmt.Errorf("begin a transaction: %w", err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	for began := time.Now(); len(batch) == 0 || time.Since(began) < maxBatchTime; {
		u, found := b.waiting.Pop()
		if !found {
			break
		}
		batch = append(batch, u)
		if err := u.runInSavepoint(ctx, tx); err != nil {
			// The update's own error is only quoted, as it may be a mistake that is not the other callers'.
			return batch, fmt.Errorf("the transaction was lost: %w (after: %s)", err, fmt.Sprint(u.err))
		}
	}
	if err := tx.Commit(); err != nil {
		return batch, fmt.Errorf("commit: %w", err)
	}
	return batch, nil
}

// runInSavepoint keeps the update's own error in it, and returns an error only if the transaction is lost.
func (u *update) runInSavepoint(ctx context.Context, tx *sql.Tx) error {
	if u.err = context.Cause(u.caller); u.err != nil {
		return nil //nolint:nilerr // the caller has given up, and the transaction is untouched
	}
	db := session{ctx: ctx, db: tx}
	if err := db.exec(`SAVEPOINT one_update`); err != nil {
		return err
	}
	if u.err = u.work(ctx, tx); u.err != nil {
		return db.execEach([]string{`ROLLBACK TO one_update`, `RELEASE one_update`})
	}
	return db.exec(`RELEASE one_update`)
}
