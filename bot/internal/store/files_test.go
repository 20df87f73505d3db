package store

import (
	"bytes"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		must(t, session{ctx: t.Context(), db: open(t, database).writer}.exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)"))
		var before []byte
		if !isPostgres(database) {
			// A backup is not in WAL mode, so even opening it for writing would change it.
			must(t, Backup(t.Context(), database, database+".copy"))
			database += ".copy"
			before, _ = os.ReadFile(database)
		}
		_, err := Open(t.Context(), database, slog.New(slog.DiscardHandler))
		if checked := check(t, database); !errors.Is(err, ErrNewer) || !errors.Is(checked, ErrNewer) {
			t.Errorf("Open gave %v, and Check %v", err, checked)
		}
		if after, _ := os.ReadFile(database); !bytes.Equal(before, after) {
			t.Error("the file was changed")
		}
	})
}

func TestSQLiteIsDurableAtAnyPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my bot #1 100%.db")
	db := session{ctx: t.Context(), db: open(t, path).writer}
	is(t, "wal")(value[string](db, "PRAGMA journal_mode"))
	is(t, 2)(value[int](db, "PRAGMA synchronous"))
	_, err := os.Stat(path + "-wal")
	must(t, err, check(t, path))
}

func TestBadDatabaseNamesTheCauseAndNoPassword(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	must(t, os.WriteFile(notes, []byte(strings.Repeat("not a database\n", 100)), 0o600))
	for database, want := range map[string]string{
		notes:                                  "not a database",
		filepath.Join(notes+"s", "wordbot.db"): "wordbot.db",
		"postgres://me:hunter2@%zz/name":       "malformed",
	} {
		if _, err := Open(t.Context(), database, slog.New(slog.DiscardHandler)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", database, err, want)
		}
	}
}

func TestBackupOfALiveDatabaseRestores(t *testing.T) {
	database, backup := storetest.SQLite(t), storetest.SQLite(t)
	if err := Backup(t.Context(), database, backup); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a backup of nothing gave %v", err)
	}
	live := open(t, database)
	newSample().save(t, live, group)
	must(t, live.Update(t.Context(), group, func(tx *Tx) error {
		return errors.Join(tx.Amend(Amendment{Word: "uncommitted"}, noon), Backup(t.Context(), database, backup))
	}))
	if err := Backup(t.Context(), database, backup); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a backup over a file gave %v", err)
	}
	newSample().check(t, open(t, backup))
}

func TestBackupRefusesWhatIsNoDatabaseOfOurs(t *testing.T) {
	empty, foreign, damaged := storetest.SQLite(t), storetest.SQLite(t), damagedDatabase(t, 2)
	other, err := openSQLite(foreign, 1, "")
	must(t, err, os.WriteFile(empty, nil, 0o600), session{ctx: t.Context(), db: other}.exec("CREATE TABLE notes (text TEXT)"), other.Close())
	for database, want := range map[string]string{
		empty: "holds no Wordbot database", foreign: "holds no Wordbot database", damaged: "damaged", t.TempDir(): "is a folder",
	} {
		backup := storetest.SQLite(t)
		err := Backup(t.Context(), database, backup)
		if _, left := os.Stat(backup); err == nil || !strings.Contains(err.Error(), want) || left == nil {
			t.Errorf("got %v, want %q and no file", err, want)
		}
	}
}

func TestBackupGoesToAFileOfAnyName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold a colon")
	}
	database := storetest.SQLite(t)
	newSample().save(t, open(t, database), group)
	folder := t.TempDir()
	t.Chdir(folder)
	must(t, Backup(t.Context(), database, ":memory:"))
	newSample().check(t, open(t, filepath.Join(folder, ":memory:")))
}

// closedDatabase returns a database in one file, with none beside it.
func closedDatabase(t *testing.T) string {
	t.Helper()
	database := storetest.SQLite(t)
	s, err := Open(t.Context(), database, slog.New(slog.DiscardHandler))
	must(t, err)
	newSample().save(t, s, group)
	must(t, s.Close())
	return database
}

// damagedDatabase has junk in place of all but its first pages.
func damagedDatabase(t *testing.T, soundPages int) string {
	t.Helper()
	const pageSize = 4096
	database := closedDatabase(t)
	data, err := os.ReadFile(database)
	must(t, err)
	copy(data[soundPages*pageSize:], bytes.Repeat([]byte("junk"), len(data)))
	must(t, os.WriteFile(database, data, 0o600))
	return database
}

func TestCheckTellsDamageFromOtherTrouble(t *testing.T) {
	truncated, blocked := closedDatabase(t), closedDatabase(t)
	must(t, os.Truncate(truncated, 10_000), os.Mkdir(blocked+"-shm", 0o700))
	for name, c := range map[string]struct {
		database string
		want     error
	}{
		"sound":            {closedDatabase(t), nil},
		"not yet made":     {storetest.SQLite(t), nil},
		"all junk":         {damagedDatabase(t, 0), ErrDamaged},
		"partly junk":      {damagedDatabase(t, 4), ErrDamaged},
		"cut short":        {truncated, ErrDamaged},
		"no room for -shm": {blocked, ErrReadOnly},
		"a folder":         {t.TempDir(), ErrReadOnly},
		"no folder":        {filepath.Join(storetest.SQLite(t), "wordbot.db"), ErrReadOnly},
	} {
		before, _ := filepath.Glob(filepath.Join(filepath.Dir(c.database), "*"))
		err := check(t, c.database)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if after, _ := filepath.Glob(filepath.Join(filepath.Dir(c.database), "*")); !slices.Equal(before, after) {
			t.Errorf("%s: the folder held %v, and now %v", name, before, after)
		}
	}
}

func TestCheckFindsAReadOnlyPostgres(t *testing.T) {
	address := storetest.Postgres(t)
	must(t, check(t, address))
	// This role is built in, and may read every table.
	reader := address + "&role=pg_read_all_data"
	for _, want := range []string{"create tables", "write to the tables"} {
		if err := check(t, reader); !errors.Is(err, ErrReadOnly) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		open(t, address)
	}
	must(t, check(t, address))
	if err := check(t, address+"&default_transaction_read_only=on"); !errors.Is(err, ErrReadOnly) {
		t.Errorf("a read-only server gave %v", err)
	}
}

func TestFullDiskFailsAWriteAndMends(t *testing.T) {
	s := open(t, storetest.SQLite(t))
	newSample().save(t, s, group)
	db := session{ctx: t.Context(), db: s.writer}
	grow := func() error {
		return s.Update(t.Context(), group, func(tx *Tx) error { return tx.KeepText("big", strings.Repeat("x", 1<<20), ann, noon) })
	}
	must(t, db.exec("PRAGMA max_page_count = 1"))
	if err := grow(); err == nil || !strings.Contains(err.Error(), "full") {
		t.Fatalf("got %v", err)
	}
	newSample().check(t, s)
	must(t, db.exec("PRAGMA max_page_count = 100000"), grow())
}

func TestCopyToPostgres(t *testing.T) {
	file, address := storetest.SQLite(t), storetest.Postgres(t)
	from, to := open(t, file), open(t, address)
	newSample().save(t, from, group)
	secret, err := from.Secret(t.Context())
	_, ownErr := to.Secret(t.Context())
	must(t, err, ownErr, from.Close(), Copy(t.Context(), file, address))

	newSample().check(t, to)
	is(t, secret)(to.Secret(t.Context()))
	is(t, lastingTables()[5:])(tablesHolding(t, to, string(group)), nil)
	if err := Copy(t.Context(), file, address); err == nil || !strings.Contains(err.Error(), "empty") {
		t.Errorf("a second copy gave %v", err)
	}
}

func TestCopyKnowsEveryTable(t *testing.T) {
	is(t, slices.Sorted(slices.Values(lastingTables())))(all(session{ctx: t.Context(), db: open(t, storetest.SQLite(t)).reader}, single[string],
		`SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'river%' AND name NOT LIKE 'sqlite%'
		AND name NOT IN ('goose_db_version', 'replicas', 'turns') ORDER BY name`))
}
