// Package upkeep holds what an operator does beside a running bot: backups, copies, and the checks of wordbot doctor.
package upkeep

import (
	"context"
	"errors"
	"io/fs"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Backup writes a consistent copy of a SQLite database, which may be in use, to a new file.
func Backup(ctx context.Context, database, file string) error {
	return store.Backup(ctx, database, file)
}

// CopyDatabase copies a SQLite database into an empty PostgreSQL one, whole or not at all.
func CopyDatabase(ctx context.Context, sqliteFile, postgresURL string) error {
	return store.Copy(ctx, sqliteFile, postgresURL)
}

// CheckDatabase says whether the bot could use a database, and leaves it as it is.
func CheckDatabase(ctx context.Context, database string) chat.Finding {
	finding := chat.Finding{Subject: "WORDBOT_DATABASE", Detail: "The database can be read and written, and this release knows its format."}
	err := store.Check(ctx, database)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == database && errors.Is(err, fs.ErrNotExist) {
		finding.Detail = database + " will be made on the first start."
	} else if err != nil {
		finding.Detail, finding.Remedy = err.Error(), databaseRemedy(err)
	}
	return finding
}

func databaseRemedy(err error) string {
	switch {
	case errors.Is(err, store.ErrNewer):
		return "Run the newer release, or restore a backup that this one wrote."
	case errors.Is(err, store.ErrDamaged):
		return "If that is the right file, stop the bot, move it aside with its -wal and -shm files, and put a backup in its place. With no backup, the bot starts afresh."
	case errors.Is(err, store.ErrReadOnly):
		return "For SQLite, name a file in a folder that exists, and let the user that runs Wordbot write to the file, its -wal and -shm files and the folder. For PostgreSQL, use the primary server, and a role that owns the database."
	}
	return "For SQLite, name a file in a folder that this user can write to. For PostgreSQL, check that the server runs, and the URL's host, user, password and database. PgBouncer must pool by session."
}
