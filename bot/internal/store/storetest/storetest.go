// Package storetest gives tests an empty database of each kind.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// connectSeconds replaces the bot's own limit, which a busy machine can outlast.
const connectSeconds = "120"

// Each runs test on an empty SQLite database and on an empty PostgreSQL one.
func Each(t *testing.T, test func(t *testing.T, database string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "wordbot.db") }

// Postgres returns the URL of a new schema on the server that
// WORDBOT_TEST_POSTGRES names. Without one it skips the test, or fails it if
// WORDBOT_TEST_REQUIRE_POSTGRES is set.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("WORDBOT_TEST_POSTGRES")
	if server == "" {
		if os.Getenv("WORDBOT_TEST_REQUIRE_POSTGRES") != "" {
			t.Fatal("PostgreSQL tests are required, but WORDBOT_TEST_POSTGRES is not set")
		}
		t.Skip("set WORDBOT_TEST_POSTGRES to a postgres:// URL to run this test on PostgreSQL")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	run(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { run(t, server, "DROP SCHEMA "+schema+" CASCADE") })
	query := address.Query()
	query.Set("search_path", schema)
	query.Set("connect_timeout", connectSeconds)
	address.RawQuery = query.Encode()
	return address.String()
}

func run(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}
