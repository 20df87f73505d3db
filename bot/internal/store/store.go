// Package store keeps all of the bot's state, in SQLite or PostgreSQL.
//
// A group's data is reached only through a [Reader] or a [Tx] for that group, so
// no query can see another group's. A group's updates run one at a time, on every
// replica.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"golang.org/x/sync/semaphore"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
)

// maxUpdates bounds the updates that run or wait, so that one which is taken on ends in time.
const maxUpdates = 256

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// NewGroupLanguage is the language that a group starts with. Set it before any use.
	NewGroupLanguage string
	// Trace, if set, is told of each statement that reads or writes data, from any goroutine.
	// Set it while the store is not in use.
	Trace func(statement string)

	// Readers have a pool of their own, so that they never wait for a lock or a sync.
	reader, writer *sql.DB
	postgres       bool
	file           string // of SQLite
	// reads and writes are nil for PostgreSQL.
	reads, writes *prepared
	jobDriver     riverdriver.Driver[*sql.Tx]
	jobs          *river.Client[*sql.Tx] // only inserts
	log           *slog.Logger
	// A group's updates wait in its lane, in order of arrival. Waiting for the
	// database's lock instead would let one group take every connection.
	lanes fair.Lanes
	// writing hands out the writer's connections in order, which its pool does not.
	writing *semaphore.Weighted
	updates *fair.Quota
}

// Open opens a SQLite file or a postgres:// URL, and brings its schema up to
// date. A database from a newer release is refused untouched.
func Open(ctx context.Context, database string, log *slog.Logger) (*Store, error) {
	s, err := connect(database, true)
	if err != nil {
		return nil, err
	}
	s.log = log
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if s.jobs, err = river.NewClient(s.jobDriver, s.jobConfig()); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// Shared reports whether several replicas can use the database.
func (s *Store) Shared() bool { return s.postgres }

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := value[int](s.reading(ctx), `SELECT COUNT(*) FROM settings`)
	return err
}

// Secret returns the text that puzzles are seeded with, made on first use.
func (s *Store) Secret(ctx context.Context) (string, error) {
	db := s.session(ctx, s.writer)
	if err := db.exec(`INSERT INTO settings (name, value) VALUES ('secret', $1) ON CONFLICT DO NOTHING`, rand.Text()); err != nil {
		return "", err
	}
	return value[string](db, `SELECT value FROM settings WHERE name = 'secret'`)
}

// Reader reads one group's data, for as long as the context that it was made with.
type Reader struct {
	session
	group chat.ID
	store *Store
}

// Group returns the group whose data this is.
func (r Reader) Group() chat.ID { return r.group }

// Read returns a reader that holds no lock. Each read sees the latest commit.
func (s *Store) Read(ctx context.Context, group chat.ID) Reader {
	return Reader{s.reading(ctx), group, s}
}

// reading returns a session that can only read.
func (s *Store) reading(ctx context.Context) session {
	if s.reads != nil {
		return s.session(ctx, s.reads)
	}
	return s.session(ctx, s.reader)
}

// Tx changes one group's data. Its Reader sees those changes.
type Tx struct {
	Reader
	tx *sql.Tx
}

// Update runs change in one transaction, which is durable when Update returns
// nil. An error from change undoes it and is returned as it is. If too many
// updates are waiting, the error is [fair.ErrBusy].
func (s *Store) Update(ctx context.Context, group chat.ID, change func(*Tx) error) error {
	release, err := s.updates.Take(group)
	if err != nil {
		return err
	}
	defer release()
	leave, err := s.lanes.Enter(ctx, group)
	if err != nil {
		return fmt.Errorf("wait for the group's turn: %w", err)
	}
	defer leave()
	return s.transact(ctx, func(tx *sql.Tx, db session) error {
		t := &Tx{Reader: Reader{db, group, s}, tx: tx}
		// PostgreSQL locks the conflicting row even though nothing is written to it.
		err := t.exec(`INSERT INTO groups (id, platform, language) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET platform = excluded.platform WHERE FALSE`, group, group.Platform(), s.NewGroupLanguage)
		if err != nil {
			return err
		}
		return change(t)
	})
}

func (s *Store) transact(ctx context.Context, work func(*sql.Tx, session) error) error {
	if err := s.writing.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("wait for a connection: %w", err)
	}
	defer s.writing.Release(1)
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin a transaction: %w", err)
	}
	db := s.session(ctx, tx)
	if s.writes != nil {
		cached := &preparedTx{tx: tx, pool: s.writes}
		db = s.session(ctx, cached)
		defer cached.catchUp(ctx)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := work(tx, db); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	return nil
}
