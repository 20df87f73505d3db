package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	// ErrDamaged means that a SQLite file is corrupt, or is some other kind of file.
	ErrDamaged = errors.New("the database is damaged")
	// ErrReadOnly means that this user could not store anything in the database.
	ErrReadOnly = errors.New("the database cannot be written")
)

// Check reports whether a database can be read and written, and changes nothing.
// For a SQLite file that is missing and could be made, the error is [fs.ErrNotExist].
func Check(ctx context.Context, database string) (err error) {
	if !isPostgres(database) {
		// This comes first, since even a reader makes files beside the database.
		if err := checkFiles(database); err != nil {
			return err
		}
	}
	s, err := connect(database, false)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	m, err := s.migrators()
	if err != nil {
		return err
	}
	if err := s.checkVersions(ctx, m); err != nil {
		return asDamage(err)
	}
	if s.postgres {
		return checkPrivileges(session{ctx: ctx, db: s.reader})
	}
	verdict, err := value[string](session{ctx: ctx, db: s.reader}, `PRAGMA quick_check(1)`)
	if err == nil && verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return asDamage(err)
}

// checkFiles tries all that SQLite writes to: the file, the two beside it, and their folder.
func checkFiles(database string) error {
	if target, err := filepath.EvalSymlinks(database); err == nil {
		database = target
	}
	for _, path := range []string{database, database + "-wal", database + "-shm"} {
		info, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			err = errors.Unwrap(err)
		case !info.Mode().IsRegular():
			err = errors.New("not a file")
		default:
			err = mayWrite(path)
		}
		if err != nil {
			return fmt.Errorf("%w: %s: %s", ErrReadOnly, path, err.Error())
		}
	}
	folder := filepath.Dir(database)
	probe, err := os.CreateTemp(folder, ".wordbot-*")
	if err != nil {
		// The cause is not wrapped, or a missing folder would pass for a missing file.
		return fmt.Errorf("%w: no file can be made in %s: %s", ErrReadOnly, folder, errors.Unwrap(err).Error())
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func checkPrivileges(db session) error {
	lacking, err := value[string](db, `SELECT CASE
		WHEN current_setting('transaction_read_only') = 'on' THEN 'the server is a standby, or is set to be read-only'
		WHEN to_regclass('settings') IS NULL AND NOT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE) THEN 'the role may not create tables'
		WHEN NOT has_table_privilege(to_regclass('settings'), 'INSERT') THEN 'the role may not write to the tables'
		ELSE '' END`)
	if err == nil && lacking != "" {
		return fmt.Errorf("%w: %s", ErrReadOnly, lacking)
	}
	return err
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
