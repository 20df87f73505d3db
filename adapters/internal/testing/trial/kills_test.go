package trial

import (
	"crypto/rand"
	"database/sql"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
)

// TestKills kills the bot four times, after a post and during a move on each
// platform. It is idle for most of its time, while the shortest hunt
// runs out and the clock reaches a reminder's minute.
func TestKills(t *testing.T) {
	if runtime.GOOS == "windows" || testing.Short() {
		t.Skip("this takes most of a minute, and needs kill -9")
	}
	binary, err := Build(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, trial := range All() {
		if !strings.HasPrefix(trial.Name, "kills-") {
			continue
		}
		t.Run(trial.Name, func(t *testing.T) {
			t.Parallel()
			o := Options{Binary: binary, Folder: t.TempDir(), Seed: 1, Scale: 4.0 / fullKills, Log: slog.New(slog.DiscardHandler)}
			if trial.Name == "kills-postgres" {
				o.Postgres = emptySchema(t)
			} else {
				o.Lease = 10 * time.Second // a bot that starts alone on its file cuts the leases short
			}
			report, err := trial.Run(t.Context(), o)
			if err != nil {
				t.Error(err)
			}
			for _, line := range report.Lines {
				if line.Missed && !line.Timed {
					t.Errorf("%s: %s", line.Label, line.Value)
				}
			}
			t.Log("\n", report)
			if t.Failed() {
				log, _ := os.ReadFile(filepath.Join(o.Folder, "wordbot-1.log"))
				t.Logf("the bot's log:\n%s", log)
			}
		})
	}
}

// emptySchema follows the rule of the store's tests, whose helper is internal to the bot.
func emptySchema(t *testing.T) string {
	server, required := os.Getenv("WORDBOT_TEST_POSTGRES"), os.Getenv("WORDBOT_TEST_REQUIRE_POSTGRES") != ""
	switch {
	case server == "" && required:
		t.Fatal("PostgreSQL is required, but WORDBOT_TEST_POSTGRES is not set")
	case server == "":
		t.Skip("set WORDBOT_TEST_POSTGRES to a postgres:// URL to run this trial")
	}
	db, err := sql.Open("pgx", server)
	if err != nil {
		t.Fatal(err)
	}
	schema := "trial_" + strings.ToLower(rand.Text())
	t.Cleanup(func() {
		defer db.Close()
		if _, err := db.Exec("DROP SCHEMA IF EXISTS " + schema + " CASCADE"); err != nil {
			t.Error(err)
		}
	})
	if _, err := db.Exec("CREATE SCHEMA " + schema); err != nil {
		t.Fatal(err)
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	address.RawQuery = strings.TrimPrefix(address.RawQuery+"&search_path="+schema, "&")
	return address.String()
}
