package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func check(t *testing.T, database string) error {
	_, _, err := Check(t.Context(), database)
	return err
}

// refused checks that doctor and the start both give an error.
func refused(t *testing.T, database string, want error, words string) {
	t.Helper()
	s, err := Open(t.Context(), database, slog.New(slog.DiscardHandler))
	if err == nil {
		must(t, s.Close())
	}
	for _, err := range []error{err, check(t, database)} {
		if !errors.Is(err, want) || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q and %q", err, want, words)
		}
	}
}

// runSQL runs statements in a database as it is.
func runSQL(t *testing.T, database string, statements ...string) {
	t.Helper()
	s, err := connect(t.Context(), database, running)
	must(t, err)
	must(t, session{ctx: t.Context(), db: s.writer}.execEach(statements), s.Close())
}

func contentsOf(t *testing.T, database string) contents {
	t.Helper()
	s, err := connect(t.Context(), database, looking)
	must(t, err)
	defer s.Close()
	found, _ := survey(s.reading(t.Context()), s.postgres)
	return found
}

func TestAnotherProgramsDatabaseIsNotMigrated(t *testing.T) {
	t.Parallel()
	const history = `CREATE TABLE goose_db_version (version_id BIGINT, is_applied BOOLEAN)`
	for name, statements := range map[string][]string{
		"notes":      {`CREATE TABLE notes (body TEXT)`},
		"like names": {`CREATE TABLE settings (name TEXT, value TEXT)`, `CREATE TABLE groups (id TEXT)`},
		"goose":      {history, `INSERT INTO goose_db_version VALUES (3, TRUE)`, `CREATE TABLE groups (id TEXT)`},
		"only goose": {history, `INSERT INTO goose_db_version VALUES (20260101, TRUE)`},
	} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, database string) {
				runSQL(t, database, statements...)
				before := contentsOf(t, database).tables
				refused(t, database, ErrForeign, "other tables")
				if isPostgres(database) {
					if err := Copy(t.Context(), closedDatabase(t), database); !errors.Is(err, ErrForeign) {
						t.Errorf("a copy into it gave %v", err)
					}
				}
				is(t, before)(contentsOf(t, database).tables, nil)
			})
		})
	}
}

func TestStartRefusesDamageAsDoctorDoes(t *testing.T) {
	t.Parallel()
	oneByte := storetest.SQLite(t)
	must(t, os.WriteFile(oneByte, []byte("\n"), 0o600))
	refused(t, oneByte, ErrDamaged, "not a database")
	refused(t, damagedDatabase(t, 40), ErrDamaged, "")
	storetest.Each(t, func(t *testing.T, database string) {
		must(t, open(t, database).Close())
		runSQL(t, database, `DROP TABLE plays`)
		refused(t, database, ErrDamaged, "plays")
	})
}

// killedDatabase returns the files that a killed bot leaves. Its data is only in the -wal file.
func killedDatabase(t *testing.T) string {
	t.Helper()
	live, killed := storetest.SQLite(t), storetest.SQLite(t)
	newSample().save(t, open(t, live), group)
	for _, suffix := range []string{"", "-wal", "-shm"} {
		content, err := os.ReadFile(live + suffix)
		must(t, err, os.WriteFile(killed+suffix, content, 0o600))
	}
	return killed
}

func TestBackupRestoredBesideAnOldLogIsRefused(t *testing.T) {
	t.Parallel()
	database, backup := killedDatabase(t), storetest.SQLite(t)
	must(t, Backup(t.Context(), closedDatabase(t), backup), os.Rename(backup, database))
	refused(t, database, ErrStaleLog, "-wal")
	must(t, os.Remove(database+"-wal"))
	restored := open(t, database)
	newSample().check(t, restored)
	must(t, restored.Ready(t.Context()), check(t, database))
}

func TestDeletedFileIsNotReady(t *testing.T) {
	t.Parallel()
	file := storetest.SQLite(t)
	s := open(t, file)
	must(t, s.Ready(t.Context()))
	if os.Remove(file) == nil && s.Ready(t.Context()) == nil {
		t.Error("ready without its file")
	}
}

func TestUpkeepLeavesItsSourceAsItIs(t *testing.T) {
	t.Parallel()
	sources := map[string]string{"killed": killedDatabase(t), "closed": closedDatabase(t)}
	for _, name := range []string{"format-1.db", "format-5.db"} {
		sources[name] = storetest.SQLite(t)
		content, err := os.ReadFile("../../testdata/" + name)
		must(t, err, os.WriteFile(sources[name], content, 0o600))
	}
	for name, source := range sources {
		// The -shm file holds no data, and every reader writes to it.
		read := func() map[string][]byte {
			files := map[string][]byte{}
			paths, _ := filepath.Glob(source + "*")
			for _, path := range paths {
				if files[path], _ = os.ReadFile(path); strings.HasSuffix(path, "-shm") {
					files[path] = nil
				}
			}
			return files
		}
		before := read()
		t.Run(name, func(t *testing.T) {
			must(t, check(t, source), Backup(t.Context(), source, storetest.SQLite(t)))
			is(t, before)(read(), nil)
			address := storetest.Postgres(t)
			must(t, Copy(t.Context(), source, address))
			is(t, before)(read(), nil)
			if name == "killed" {
				newSample().check(t, open(t, address))
			}
		})
	}
}

func TestRefusedCopyDoesNotMigrateItsTarget(t *testing.T) {
	t.Parallel()
	address := storetest.Postgres(t)
	formatOne(t, address)
	if err := Copy(t.Context(), closedDatabase(t), address); err == nil || contentsOf(t, address).own != 1 {
		t.Errorf("got %v, and format %d", err, contentsOf(t, address).own)
	}
}

func TestLogSaysWhereTheDatabaseIsAndWhenItIsNew(t *testing.T) {
	t.Chdir(t.TempDir())
	try := func(t *testing.T, database, place string) {
		for _, want := range []string{"new, empty database", "opening the database"} {
			var log bytes.Buffer
			s, err := Open(t.Context(), database, slog.New(slog.NewTextHandler(&log, nil)))
			must(t, err)
			must(t, s.Close())
			if said := log.String(); !strings.Contains(said, want) || !strings.Contains(said, place) || strings.Contains(said, "@") {
				t.Errorf("want %q and %q, and no login, in %s", want, place, said)
			}
		}
	}
	folder, err := os.Getwd()
	must(t, err)
	try(t, "wordbto.db", filepath.Join(folder, "wordbto.db"))
	t.Run("postgres", func(t *testing.T) {
		address := storetest.Postgres(t)
		parsed, err := url.Parse(address)
		must(t, err)
		try(t, address, parsed.Path)
	})
}

func TestRoleMustBeAbleToWriteEverything(t *testing.T) {
	t.Parallel()
	address, role := storetest.Postgres(t), "test_"+strings.ToLower(rand.Text())
	limited, err := url.Parse(address)
	must(t, err)
	limited.User = url.UserPassword(role, "password")
	schema := limited.Query().Get("search_path")
	grant := func() {
		runSQL(t, address, `GRANT ALL ON SCHEMA `+schema+` TO `+role,
			`GRANT ALL ON ALL TABLES IN SCHEMA `+schema+` TO `+role, `GRANT ALL ON ALL SEQUENCES IN SCHEMA `+schema+` TO `+role)
	}
	runSQL(t, address, `CREATE ROLE `+role+` LOGIN PASSWORD 'password'`)
	defer runSQL(t, address, `DROP OWNED BY `+role, `DROP ROLE `+role)
	formatOne(t, address)
	grant()
	refused(t, limited.String(), ErrReadOnly, "does not own")

	open(t, address)
	grant()
	s := open(t, limited.String())
	for revoked, want := range map[string]string{
		"DELETE ON plays": "DELETE on plays", "INSERT ON river_job": "INSERT on river_job", "ALL ON SEQUENCE river_job_id_seq": "river_job_id_seq",
	} {
		must(t, check(t, limited.String()), s.Ready(t.Context()))
		runSQL(t, address, `REVOKE `+revoked+` FROM `+role)
		refused(t, limited.String(), ErrReadOnly, want)
		if s.Ready(t.Context()) == nil {
			t.Errorf("ready without %s", revoked)
		}
		grant()
	}
	runSQL(t, address, `ALTER ROLE `+role+` SET default_transaction_read_only = on`)
	s.reader.SetMaxIdleConns(0)
	s.writer.SetMaxIdleConns(0)
	limit(s.reader, 1)
	limit(s.writer, 1)
	if s.Ready(t.Context()) == nil || s.Update(t.Context(), group, naming("ann", nil)) == nil {
		t.Error("a read-only session passed for one that writes")
	}
	runSQL(t, address, `ALTER ROLE `+role+` RESET default_transaction_read_only`)
	must(t, s.Ready(t.Context()), s.Update(t.Context(), group, naming("ann", nil)))

	runSQL(t, address, `ALTER ROLE `+role+` CONNECTION LIMIT 10`)
	if err := check(t, limited.String()); !errors.Is(err, ErrFewConnections) {
		t.Errorf("with 10 connections, got %v", err)
	}
}

func TestWriteThatWaitedForAMigrationIsRefused(t *testing.T) {
	t.Parallel()
	address := storetest.Postgres(t)
	s, newer := open(t, address), open(t, address)
	writes := []func() error{
		func() error { return s.Update(t.Context(), group, naming("ann", nil)) },
		func() error { _, err := s.TakeTurn(t.Context(), "turn", noon, time.Second); return err },
	}
	must(t, writes[0](), writes[1]())
	migration, err := newer.writer.BeginTx(t.Context(), nil)
	must(t, err)
	db := session{ctx: t.Context(), db: migration}
	must(t, db.exec(`LOCK TABLE groups; INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`))
	results := make(chan error)
	for _, write := range writes {
		go func() { results <- write() }()
	}
	for waiting := 0; waiting < len(writes); time.Sleep(10 * time.Millisecond) {
		waiting, err = value[int](db, `SELECT COUNT(*) FROM pg_locks WHERE relation = 'groups'::regclass AND NOT granted`)
		must(t, err)
		select {
		case err := <-results:
			t.Fatalf("a write did not wait, and gave %v", err)
		default:
		}
	}
	must(t, migration.Commit())
	for range writes {
		if err := <-results; !errors.Is(err, ErrNewer) {
			t.Errorf("got %v", err)
		}
	}
}
