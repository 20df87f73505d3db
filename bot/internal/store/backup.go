package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of a SQLite database, which may be in use, to a
// new file. It only reads the database, and refuses one that the bot has never written to.
func Backup(ctx context.Context, database, file string) (err error) {
	if isPostgres(database) {
		return errors.New("backup is for SQLite; copy a PostgreSQL database with pg_dump")
	}
	if err := touch(database, os.O_RDONLY); err != nil {
		return fmt.Errorf("the database file: %w", err)
	}
	if info, err := os.Stat(database); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; name the database file", database)
	}
	if err := checkLog(ctx, resolved(database)); err != nil {
		return err
	}
	db, err := openSQLite(database, 1, "_pragma=synchronous(FULL)&"+untouched(database))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// SQLite takes an empty file for a database, and would copy it without a word.
	found, err := survey(session{ctx: ctx, db: db}, false)
	if errors.Is(err, ErrForeign) || err == nil && found.isNew() {
		return fmt.Errorf("%s holds no Wordbot database, so there is nothing to copy; check its name and the working folder", database)
	} else if err != nil {
		return fmt.Errorf("%s: %w", database, err)
	}
	// SQLite gives some relative names a meaning, such as ":memory:".
	if file, err = filepath.Abs(file); err != nil {
		return err
	}
	if err := touch(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL); err != nil {
		return fmt.Errorf("the backup needs a new file: %w", err)
	}
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, file); err != nil {
		return errors.Join(fmt.Errorf("copy %s to %s: %w", database, file, asDamage(err)), os.Remove(file))
	}
	return nil
}
