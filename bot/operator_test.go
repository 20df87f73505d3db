package bot

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/bot/upkeep"
)

func TestReplicaStopsOnceAnotherHasMigrated(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		r.platform.run = func(ctx context.Context, _ chat.Handler) error { <-ctx.Done(); return nil }
		driver := "sqlite"
		if r.store.Shared() {
			driver = "pgx"
		}
		newer, err := sql.Open(driver, database)
		r.must(err)
		defer newer.Close()
		admin := r.player("admin")
		admin.send(admin.request("/wordbot-admin post"))
		_, err = newer.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
		r.must(err)

		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		change := func(*store.Tx) error { t.Error("a change ran"); return nil }
		_, turnErr := r.store.TakeTurn(ctx, "turn", r.now(), time.Second)
		for what, err := range map[string]error{
			"a move": r.store.Update(ctx, admin.group, change), "a new group's move": r.store.Update(ctx, platform.ID("new"), change),
			"a turn": turnErr, "readiness": r.store.Ready(ctx), "Run": r.Run(ctx),
		} {
			if !errors.Is(err, store.ErrNewer) {
				t.Errorf("%s gave %v", what, err)
			}
		}
	})
}

func TestReplicasWorkBehindPgBouncer(t *testing.T) {
	t.Parallel()
	for mode, poolSize := range map[string]int{"transaction": 2, "session": 50} {
		t.Run(mode, func(t *testing.T) {
			database := storetest.PgBouncer(t, mode, poolSize)
			var together sync.WaitGroup
			for range 3 {
				together.Go(func() {
					b, err := Open(t.Context(), Options{Database: database})
					if err == nil {
						err = b.Close()
					}
					if found := upkeep.CheckDatabase(t.Context(), database); err != nil || found.Remedy != "" {
						t.Errorf("the start gave %v, and doctor %v", err, found)
					}
				})
			}
			together.Wait()

			r := newRig(t, database, "2027-01-08 12:00", func(o *Options) { o.Now = time.Now })
			r.platform.run = func(ctx context.Context, _ chat.Handler) error { <-ctx.Done(); return nil }
			// These tasks are woken before the bot runs, so they go through River.
			const groups = 3
			for i := range groups {
				admin := r.player("admin").in(fmt.Sprint("group", i))
				admin.send(admin.request("/wordbot-admin post"))
			}
			ctx, stop := context.WithCancel(t.Context())
			stopped := make(chan error)
			go func() { stopped <- r.Run(ctx) }()
			r.Notice(ctx, chat.Connection{Platform: platform, Up: true})
			eventually(t, "the posts", func() bool { return len(r.platform.posts("daily")) == groups })
			stop()
			r.must(errors.Join(<-stopped, r.store.Ready(t.Context())))
		})
	}
}

func TestPoolerThatCannotWorkIsNamed(t *testing.T) {
	t.Parallel()
	for mode, poolSize := range map[string]int{"statement": 5, "transaction": 1} {
		t.Run(mode, func(t *testing.T) {
			if t.Parallel(); poolSize == 1 && testing.Short() {
				t.Skip("it waits for a connection that never comes")
			}
			database := storetest.PgBouncer(t, mode, poolSize)
			_, err := Open(t.Context(), Options{Database: database})
			for _, said := range []string{fmt.Sprint(err), upkeep.CheckDatabase(t.Context(), database).Detail} {
				if !strings.Contains(said, "PgBouncer") {
					t.Errorf("got %q", said)
				}
			}
		})
	}
}
