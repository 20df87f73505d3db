package store

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

var annsChange = Change{Home: KeyOf(group), Group: KeyOf(group), Player: KeyOf(ann)}

func endAnnsLinks(tx *Tx) error { return tx.EndLinks(ann) }

func TestOnlyACommittedChangeIsPublished(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		var told []Change
		s.OnChange = func(c Change) { told = append(told, c) }
		refusal := errors.New("refused")
		fails(t, s.Update(t.Context(), group, func(tx *Tx) error { return errors.Join(tx.EndLinks(bob), refusal) }), refusal)
		must(t, s.Update(t.Context(), group, endAnnsLinks), s.Erase(t.Context(), group))
		is(t, []Change{annsChange, {Home: KeyOf(group), Group: KeyOf(group)}})(told, nil)
	})
}

// listenTo returns once a store hears of others' changes. The function waits for one.
func listenTo(t *testing.T, s *Store) (await func(Change)) {
	told := make(chan Change, 1000)
	s.OnChange = func(c Change) { told <- c }
	ctx, cancel := context.WithCancel(t.Context())
	var listening sync.WaitGroup
	listening.Go(func() { s.Listen(ctx) })
	t.Cleanup(func() { cancel(); listening.Wait() })
	await = func(want Change) {
		t.Helper()
		for {
			select {
			case got := <-told:
				if got == want {
					return
				}
			case <-time.After(time.Minute):
				t.Fatalf("%+v was not heard", want)
			}
		}
	}
	await(Change{})
	return await
}

func TestAnotherProcessHearsOfAChange(t *testing.T) {
	for name, c := range map[string]struct {
		database func(testing.TB) string
		want     Change
	}{
		"SQLite":     {storetest.SQLite, Change{}},
		"PostgreSQL": {storetest.Postgres, annsChange},
		"PgBouncer":  {func(t testing.TB) string { return storetest.PgBouncer(t, "transaction", 3) }, annsChange},
	} {
		t.Run(name, func(t *testing.T) {
			database := c.database(t)
			other := open(t, database)
			await := listenTo(t, open(t, database))
			// A command that exits at once is heard too.
			must(t, other.Update(t.Context(), group, endAnnsLinks), other.Close())
			await(c.want)
		})
	}
}

func TestAListenerThatWasCutOffComesBack(t *testing.T) {
	database, name := storetest.Postgres(t), strings.ToLower(rand.Text())
	other := open(t, database)
	await := listenTo(t, open(t, database+"&application_name="+name))
	is(t, true)(value[bool](other.reading(t.Context()), `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1 AND query LIKE '%LISTEN%'`, name))
	await(Change{})
	must(t, other.Update(t.Context(), group, endAnnsLinks))
	await(annsChange)
}
