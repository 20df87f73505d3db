package store

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

var errRefused = errors.New("refused")

// writerRig is a SQLite store on the test's own clock, whose writer is kept waiting until release.
type writerRig struct {
	*Store
	t    *testing.T
	gate chan struct{}
}

func withHeldWriter(t *testing.T, test func(*testing.T, *writerRig)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := &writerRig{open(t, storetest.SQLite(t)), t, make(chan struct{})}
		r.queue(t.Context(), "test:first", func(*Tx) error {
			<-r.gate
			return nil
		})
		test(t, r)
	})
}

// queue starts an update, and returns once it runs or waits.
func (r *writerRig) queue(ctx context.Context, group chat.ID, change func(*Tx) error) <-chan error {
	result := make(chan error, 1)
	go func() { result <- r.Update(ctx, group, change) }()
	synctest.Wait()
	return result
}

func (r *writerRig) release() { close(r.gate) }

func naming(name string, err error) func(*Tx) error {
	return func(tx *Tx) error { return errors.Join(tx.SaveName(chat.ID(name), name), err) }
}

// names returns the names that are committed.
func (s *Store) names() ([]string, error) {
	return all(s.reading(context.Background()), single[string], `SELECT name FROM players ORDER BY name`)
}

func fails(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWaitingUpdatesAreCommittedTogetherBeforeAnyReturns(t *testing.T) {
	withHeldWriter(t, func(t *testing.T, r *writerRig) {
		first := r.queue(t.Context(), group, naming("ann", nil))
		last := r.queue(t.Context(), group, func(tx *Tx) error {
			synctest.Wait()
			is(t, map[chat.ID]Naming{"ann": {Name: "ann"}})(tx.Names([]chat.ID{"ann"}))
			is[[]string](t, nil)(r.names())
			is(t, 0)(len(first), nil)
			return naming("bob", nil)(tx)
		})
		r.release()
		must(t, <-last, <-first)
		is(t, []string{"ann", "bob"})(r.names())
	})
}

func TestUpdateThatFailsOrPanicsUndoesOnlyItself(t *testing.T) {
	withHeldWriter(t, func(t *testing.T, r *writerRig) {
		before := r.queue(t.Context(), group, naming("before", nil))
		refused := r.queue(t.Context(), group, naming("refused", errRefused))
		panicked := r.queue(t.Context(), group, func(tx *Tx) error { panic(naming("panicked", errRefused)(tx)) })
		malformed := r.queue(t.Context(), group, func(tx *Tx) error { return errors.Join(naming("malformed", nil)(tx), tx.exec(`SELEC`)) })
		after := r.queue(t.Context(), group, naming("after", nil))
		r.release()
		must(t, <-before, <-after)
		fails(t, <-refused, errRefused)
		is(t, true)(strings.HasPrefix(fmt.Sprint(<-panicked), "panic: refused"), nil)
		is(t, true)(<-malformed != nil, nil)
		is(t, []string{"after", "before"})(r.names())
	})
}

func TestLostTransactionFailsItsWholeBatch(t *testing.T) {
	for name, statements := range map[string][]string{
		"at the commit": {`PRAGMA defer_foreign_keys = ON`, `INSERT INTO players (group_id, user_id) VALUES ('no such group', '')`},
		// SQLite ends the transaction here, as it does when the disk is full.
		"in a statement": {`INSERT OR ROLLBACK INTO groups (id, platform) VALUES ('test:group', '')`},
	} {
		t.Run(name, func(t *testing.T) {
			withHeldWriter(t, func(t *testing.T, r *writerRig) {
				results := []<-chan error{
					r.queue(t.Context(), group, naming("ann", nil)),
					r.queue(t.Context(), group, naming("bob", errRefused)),
					r.queue(t.Context(), group, func(tx *Tx) error {
						return errors.Join(tx.execEach(statements), tx.exec(`INSERT INTO groups (id, platform) VALUES ('test:stray', '')`))
					}),
				}
				r.release()
				for i, result := range results {
					if err := <-result; err == nil || errors.Is(err, errRefused) {
						t.Errorf("update %d got %v", i, err)
					}
				}
				is(t, 0)(value[int](r.reading(t.Context()), `SELECT COUNT(*) FROM groups`))
				must(t, r.Update(t.Context(), group, naming("later", nil)))
			})
		})
	}
}

func TestOnlyAnUpdateWithAMaxWaitIsTurnedAway(t *testing.T) {
	withHeldWriter(t, func(t *testing.T, r *writerRig) {
		hurried, began := fair.WithMaxWait(t.Context(), time.Second), time.Now()
		leaving, leave := context.WithCancel(t.Context())
		busy, left := r.queue(hurried, group, naming("busy", nil)), r.queue(leaving, group, naming("left", nil))
		patient := r.queue(fair.WithoutMaxWait(hurried), group, naming("patient", nil))
		leave()
		fails(t, <-left, context.Canceled)
		fails(t, <-busy, fair.ErrBusy)
		is(t, time.Second)(time.Since(began), nil)
		time.Sleep(time.Hour)
		r.release()
		must(t, <-patient)
		is(t, []string{"patient"})(r.names())
	})
}

func TestCallerThatGivesUpWaitsForItsRunningChange(t *testing.T) {
	withHeldWriter(t, func(t *testing.T, r *writerRig) {
		ctx, cancel := context.WithCancel(t.Context())
		neighbour := r.queue(t.Context(), group, naming("ann", nil))
		var ended atomic.Bool
		result := r.queue(ctx, group, func(tx *Tx) error {
			defer ended.Store(true)
			cancel()
			time.Sleep(time.Minute)
			return naming("bob", nil)(tx)
		})
		r.release()
		is(t, true)(<-result == nil && ended.Load(), <-neighbour)
		is(t, []string{"ann", "bob"})(r.names())
	})
}

func TestQuietGroupWaitsForOneBatchOfABusyOnes(t *testing.T) {
	withHeldWriter(t, func(t *testing.T, r *writerRig) {
		var order []int
		var last <-chan error
		for i := range 100 {
			last = r.queue(t.Context(), group, func(*Tx) error {
				order = append(order, i)
				time.Sleep(time.Millisecond)
				return nil
			})
		}
		quiet, began := r.queue(t.Context(), "test:quiet", naming("ann", nil)), time.Now()
		r.release()
		must(t, <-quiet)
		is(t, maxBatchTime)(time.Since(began), nil)
		must(t, <-last)
		is(t, true)(len(order) == 100 && slices.IsSorted(order), nil)
	})
}

func TestUpdateBehindItsGroupsLongOneIsBusy(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		must(t, s.Update(t.Context(), group, func(*Tx) error {
			fails(t, s.Update(fair.WithMaxWait(t.Context(), time.Millisecond), group, naming("ann", nil)), fair.ErrBusy)
			return nil
		}))
		is(t, true)(s.Update(t.Context(), group, func(tx *Tx) error { panic(naming("bob", nil)(tx)) }) != nil, nil)
		is[[]string](t, nil)(s.names())
	})
}

func TestUpdateFailsOnceTheStoreIsClosed(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		must(t, s.Close())
		is(t, true)(s.Update(t.Context(), group, naming("ann", nil)) != nil, nil)
	})
}

func TestUpdatesReadCommittedWhateverTheServersDefault(t *testing.T) {
	s := open(t, storetest.Postgres(t)+"&default_transaction_isolation=serializable")
	must(t, s.Update(t.Context(), group, func(tx *Tx) error {
		is(t, "read committed")(value[string](tx.session, `SHOW transaction_isolation`))
		return nil
	}))
}

// BenchmarkUpdates has 64 groups update at once, beside goroutines that only compute.
func BenchmarkUpdates(b *testing.B) {
	for _, busy := range []int{0, 4} {
		b.Run(fmt.Sprint(busy, " busy goroutines"), func(b *testing.B) {
			s := open(b, storetest.SQLite(b))
			var over atomic.Bool
			var computing sync.WaitGroup
			for range busy {
				computing.Go(func() {
					for !over.Load() {
						_ = slices.Sorted(slices.Values([]int{3, 1, 2}))
					}
				})
			}
			var groups atomic.Int32
			b.SetParallelism(max(64/runtime.GOMAXPROCS(0), 1))
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				own := chat.ID(fmt.Sprint("test:", groups.Add(1)))
				for i := 0; pb.Next(); i++ {
					if err := s.Update(b.Context(), own, func(tx *Tx) error { return tx.SaveName(ann, fmt.Sprint(i)) }); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "updates/s")
			over.Store(true)
			computing.Wait()
		})
	}
}
