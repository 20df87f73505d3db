package bot

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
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
	finding := chat.Finding{Subject: "WORDBOT_DATABASE", Detail: "The database opens, and this release knows its format."}
	err := store.Check(ctx, database)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == database && errors.Is(err, fs.ErrNotExist) {
		finding.Detail, err = database+" will be made on the first start.", checkWritable(filepath.Dir(database))
	}
	switch {
	case errors.Is(err, store.ErrNewer):
		finding.Detail, finding.Remedy = err.Error(), "Run the newer release, or restore a backup that this one wrote."
	case err != nil:
		finding.Detail, finding.Remedy = err.Error(),
			"For SQLite, name a file in a folder that this user can write to. For PostgreSQL, check that the server runs, and the URL's host, user, password and database."
	}
	return finding
}

func checkWritable(folder string) error {
	probe, err := os.CreateTemp(folder, ".wordbot-*")
	if err != nil {
		return fmt.Errorf("no file can be made in %s: %w", folder, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// CheckDictionary says whether a week of dailies can be made from a dictionary.
func CheckDictionary(ctx context.Context, lex *lexicon.Lexicon) chat.Finding {
	size := string(say.Count(lex.Len(), "word"))
	for _, err := range Puzzles(ctx, lex, "doctor", time.Now(), 7) {
		if err != nil {
			return chat.Finding{
				Subject: "Dictionary", Detail: fmt.Sprintf("It has %s, and the solvers work, but there can be no dailies: %v.", size, err),
				Remedy: "Set WORDBOT_WORDS and WORDBOT_EVERYDAY_WORDS to larger lists, or leave them unset.",
			}
		}
	}
	return chat.Finding{Subject: "Dictionary", Detail: "It has " + size + ", and makes daily puzzles."}
}
