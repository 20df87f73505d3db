package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of a SQLite database, which may be in use, to a
// new file. It refuses a file that the bot has never written to.
func Backup(ctx context.Context, database, file string) (err error) {
	if isPostgres(database) {
		return errors.New("backup is for SQLite; copy a PostgreSQL database with pg_dump")
	}
	if err := touch(database, os.O_RDONLY); err != nil {
		return fmt.Errorf("the database file: %w", err)
	}
	if info, err := os.Stat(database); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; WORDBOT_DATABASE must name the database file", database)
	}
	db, err := openSQLite(database, 1, "_pragma=synchronous(FULL)")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// SQLite takes an empty file for a database, and would copy it without a word.
	used, err := value[bool](session{ctx: ctx, db: db}, `SELECT COUNT(*) = 2 FROM sqlite_master WHERE name IN ('settings', 'groups')`)
	if err != nil {
		return fmt.Errorf("back up %s: %w", database, asDamage(err))
	}
	if !used {
		return fmt.Errorf("%s holds no Wordbot database, so there is nothing to back up; check WORDBOT_DATABASE and the working folder", database)
	}
	// SQLite gives some relative names a meaning, such as ":memory:".
	if file, err = filepath.Abs(file); err != nil {
		return err
	}
	if err := touch(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL); err != nil {
		return fmt.Errorf("the backup needs a new file: %w", err)
	}
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, file); err != nil {
		return errors.Join(fmt.Errorf("back up %s: %w", database, asDamage(err)), os.Remove(file))
	}
	return nil
}
