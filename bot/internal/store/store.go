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
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"

	"github.com/wordbot/wordbot/bot/chat"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// NewGroupLanguage is the language that a group starts with. Set it before any use.
	NewGroupLanguage string
	// Trace, if set, is told of each statement that reads or writes data, from any goroutine.
	// Set it while the store is not in use.
	Trace func(statement string)
	// OnChange, if set, is told of each [Change] after its commit, from any goroutine. It must wait for nothing.
	// Set it before any use.
	OnChange func(Change)

	// Readers have a pool of their own, so that they never wait for a lock or a sync.
	reader, writer *sql.DB
	postgres       bool
	pooled         bool   // by PgBouncer or the like
	place          string // the full path, or the URL without its user and password
	known          format // this release's
	migrators      migrators
	file           string  // of SQLite
	presence       *sql.DB // of SQLite; see [Store.enter]
	committer      committer
	announcer      *announcer      // of PostgreSQL
	listener       *pgx.ConnConfig // of PostgreSQL
	jobDriver      riverdriver.Driver[*sql.Tx]
	jobs           *river.Client[*sql.Tx] // only inserts
	runners        sync.Map               // of *runner, for each platform whose tasks this process runs
	log            *slog.Logger
	outages        atomic.Pointer[map[chat.Platform][]Outage]
}

// Open opens a SQLite file or a postgres:// URL, and brings its schema up to
// date. One that is damaged, another program's or a newer release's is refused untouched.
func Open(ctx context.Context, database string, log *slog.Logger) (*Store, error) {
	s, err := connect(ctx, database, running)
	if err != nil {
		return nil, err
	}
	s.log = log
	if err = s.migrate(ctx); err == nil && !s.postgres {
		err = s.enter(ctx)
	}
	if err == nil {
		s.jobs, err = river.NewClient(unannounced{s.jobDriver}, s.jobConfig())
	}
	// A bot with little room still answers the solvers, and recovers when there is more.
	cramped := s.checkCapacity(ctx)
	if err != nil {
		if errors.Is(cramped, ErrNoRoom) {
			err = fmt.Errorf("%w; %w", err, cramped)
		}
		return nil, errors.Join(err, s.Close())
	}
	if cramped != nil {
		log.Warn("moves may fail", "error", cramped)
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error {
	s.committer.stop()
	if s.announcer != nil {
		s.announcer.stop()
	}
	err := errors.Join(s.reader.Close(), s.writer.Close())
	if s.presence != nil {
		err = errors.Join(err, s.presence.Close())
	}
	return err
}

// Shared reports whether several replicas can use the database.
func (s *Store) Shared() bool { return s.postgres }

// Secret returns the text that puzzles are seeded with, made on first use.
func (s *Store) Secret(ctx context.Context) (string, error) {
	if err := s.markIfNew(ctx); err != nil {
		return "", err
	}
	if _, err := s.writeOne(ctx, upkeep, `INSERT INTO settings (name, value) VALUES ('secret', $1) ON CONFLICT DO NOTHING`, rand.Text()); err != nil {
		return "", err
	}
	return value[string](s.reading(ctx), `SELECT value FROM settings WHERE name = 'secret'`)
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
func (s *Store) reading(ctx context.Context) session { return session{ctx, s.reader, s.Trace} }
