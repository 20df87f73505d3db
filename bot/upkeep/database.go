// Package upkeep holds what an operator does beside a running bot: backups, copies, and the checks of wordbot doctor.
package upkeep

import (
	"cmp"
	"context"
	"errors"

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
	place, isNew, err := store.Check(ctx, database)
	finding := chat.Finding{Subject: "WORDBOT_DATABASE", Detail: place + " can be read and written, and this release knows its format."}
	if err != nil {
		finding.Detail = err.Error()
		finding.Remedy = cmp.Or(Remedy(err), "For SQLite, name a file in a folder that this user can write to. For PostgreSQL, check that the server runs, "+
			"and the URL's host, user, password and database. PgBouncer must pool by session or by transaction.")
	} else if isNew {
		finding.Detail = "A new, empty database will be made on the first start, at " + place + "."
	}
	return finding
}

// FileInUse reports whether another process has a SQLite database open.
func FileInUse(file string) bool { return store.InUse(file) }

// Remedy says what to do about a fault that the checks of a database have found. It is "" for any other error.
func Remedy(err error) string {
	switch {
	case errors.Is(err, store.ErrNewer):
		return "Run the newer release, or restore a backup that this one wrote."
	case errors.Is(err, store.ErrForeign):
		return "It is left as it was. Name Wordbot's own database, or for a new one a file that does not exist or an empty PostgreSQL schema."
	case errors.Is(err, store.ErrDamaged):
		return "If that is the right database, stop the bot, move it aside with any -wal and -shm files, and put a backup in its place."
	case errors.Is(err, store.ErrStaleLog):
		return "Stop the bot, and move the -wal and -shm files away."
	case errors.Is(err, store.ErrNoRoom):
		return "Free some space on that disk, or raise the quota or the limit."
	case errors.Is(err, store.ErrFewConnections):
		return "Allow 17 connections for each replica."
	case errors.Is(err, store.ErrReadOnly):
		return "For SQLite, name a file in a folder that exists, and let the user that runs Wordbot write to the file, its -wal and -shm files and the folder. For PostgreSQL, use the primary server, and a role that owns the database."
	}
	return ""
}
