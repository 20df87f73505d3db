package store

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	// ErrDamaged means that a table is missing, or a SQLite file is corrupt or is some other kind of file.
	ErrDamaged = errors.New("the database is damaged")
	// ErrReadOnly means that this user could not store all that the bot does.
	ErrReadOnly = errors.New("the database cannot be written")
	// ErrNoRoom means that writes fail for want of space, or soon will.
	ErrNoRoom = errors.New("the database has no room to grow")
	// ErrFewConnections means that PostgreSQL or its pooler allows fewer connections than the bot needs.
	ErrFewConnections = errors.New("the database allows too few connections")
)

// Check makes the checks of [Open], and changes nothing. It also fails where Open only warns of too little room
// or too few connections. It returns where the database is, and whether a start would begin it afresh.
func Check(ctx context.Context, database string) (place string, isNew bool, err error) {
	s, err := connect(ctx, database, looking)
	if err != nil {
		return "", false, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	// This comes first, since on a full disk even reading may fail.
	if err := s.checkCapacity(ctx); err != nil {
		return "", false, err
	}
	if s.pooled {
		// Taking the lock tries all that a start needs of a pooler.
		unlock, err := s.lockMigrations(ctx)
		if err != nil {
			return "", false, err
		}
		defer unlock()
	}
	var found contents
	if s.postgres || exists(s.file) {
		if found, err = s.inspect(ctx); err != nil {
			return "", false, err
		}
	}
	return s.place, found.isNew(), nil
}

// inspect only reads. It returns an error unless the bot can migrate the database and then use it.
func (s *Store) inspect(ctx context.Context) (contents, error) {
	snapshot, err := s.reader.BeginTx(ctx, nil)
	if err != nil {
		return contents{}, fmt.Errorf("reach the database: %w", asDamage(err))
	}
	defer func() { _ = snapshot.Rollback() }() // it only read
	db := session{ctx: ctx, db: snapshot}
	found, err := survey(db, s.postgres)
	if err == nil {
		err = s.checkKnown(found.format)
	}
	if err != nil {
		return found, err
	}
	if found.own == s.known.own {
		for _, table := range ownTables() {
			if !found.has(table) {
				return found, fmt.Errorf("%w: the table %s is missing", ErrDamaged, table)
			}
		}
	}
	if s.postgres {
		return found, checkPrivileges(db, found.format != s.known)
	}
	verdict, err := value[string](db, `PRAGMA quick_check(1)`)
	if err == nil && verdict != "ok" {
		return found, fmt.Errorf("%w: %s", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return found, asDamage(err)
}

// ownTables lists the tables of this release's format, without River's and goose's.
func ownTables() []string { return append(lastingTables(), "replicas", "turns") }

// checkCapacity finds what lets the bot start, and makes it fail later.
func (s *Store) checkCapacity(ctx context.Context) error {
	if s.postgres {
		return s.checkConnections(ctx)
	}
	return checkRoom(s.file, roomToRun)
}

// primaryCode masks an extended result code of SQLite.
const primaryCode = 0xff

// asDamage turns SQLite's words for a bad file into [ErrDamaged].
func asDamage(err error) error {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		if code := cause.Code() & primaryCode; code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB {
			return fmt.Errorf("%w: %w", ErrDamaged, cause)
		}
	}
	return err
}
