package store

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func TestLeases(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx, task := t.Context(), Task{group, DailyTask, ""}
		at := func(minutes int) time.Time { return noon.Add(time.Duration(minutes) * time.Minute) }
		wake := func(minutes int) {
			must(t, s.Update(ctx, group, func(tx *Tx) error { return tx.Wake(DailyTask, "", at(minutes)) }))
		}
		claim := func(minutes int, want bool) *Lease {
			t.Helper()
			lease, err := s.Claim(ctx, task, at(minutes), at(minutes+5))
			if must(t, err); (lease != nil) != want {
				t.Fatalf("at minute %d the lease is %v", minutes, lease)
			}
			return lease
		}
		wake(1)
		wake(9)
		claim(0, false)
		dead := claim(1, true)
		claim(5, false)
		heir := claim(6, true)
		must(t, s.Release(ctx, *dead, time.Time{}))
		claim(7, false)

		wake(8) // while it is leased
		heir.Failures = 3
		must(t, s.Release(ctx, *heir, at(60)))
		last := claim(8, true)
		is(t, 3)(last.Failures, nil)
		must(t, s.Release(ctx, *last, time.Time{}))
		claim(1000, false)
	})
}

func wake(t *testing.T, s *Store, task Task, at time.Time) {
	t.Helper()
	must(t, s.Update(t.Context(), task.Group, func(tx *Tx) error { return tx.Wake(task.Kind, task.Subject, at) }))
}

// serve runs the test platform's tasks until the test ends, and passes on each.
func serve(t *testing.T, s *Store) <-chan Task {
	ran, stopped := make(chan Task, 16), make(chan error)
	go func() {
		stopped <- s.RunDueTasks(t.Context(), "test", 1, func(_ context.Context, task Task) { ran <- task })
	}()
	t.Cleanup(func() {
		if err := <-stopped; !errors.Is(err, context.Canceled) {
			must(t, err)
		}
	})
	return ran
}

func (s *Store) countJobs() (int, error) {
	return value[int](s.reading(context.Background()), `SELECT COUNT(*) FROM river_job`)
}

func TestTasksRunOnTheirOwnPlatformAndNeverEarly(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		due := time.Now().Add(400 * time.Millisecond)
		wake(t, s, Task{"other:group", DailyTask, ""}, time.Now())
		wake(t, s, Task{group, ReminderTask, "tomorrow"}, due.AddDate(0, 0, 1))
		game, daily := Task{group, GameTask, "soon"}, Task{group, DailyTask, ""}
		wake(t, s, daily, due)
		wake(t, s, game, time.Now())
		lease, err := s.Claim(t.Context(), game, time.Now(), due)
		must(t, err, s.Release(t.Context(), *lease, due))
		want := map[Task]bool{game: true, daily: true}
		ran, got := serve(t, s), map[Task]bool{}
		for range want {
			task := <-ran
			got[task] = !time.Now().Before(due)
		}
		is(t, want)(got, nil)
	})
}

func TestReleasedJobStillRuns(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		_, err := s.writeOne(t.Context(), group, `INSERT INTO river_job (kind, queue, state, max_attempts, args)
			VALUES ('alarm', 'test', 'available', 1, '{"task":{"group":"test:group","kind":"game","subject":"g"}}')`)
		must(t, err)
		is(t, Task{group, GameTask, "g"})(<-serve(t, s), nil)
	})
}

func TestMovesOfAGameAddNoJobButThatOfItsEnd(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		wake(t, s, Task{group, WelcomeTask, ""}, time.Now())
		ran := serve(t, s)
		<-ran
		fails(t, s.Update(t.Context(), group, func(tx *Tx) error { return errors.Join(tx.Wake(GameTask, "undone", time.Now()), errRefused) }), errRefused)
		game, end := Task{group, GameTask, "g"}, time.Now().Add(time.Hour)
		for range 3 {
			wake(t, s, game, time.Now())
			is(t, game)(<-ran, nil)
			lease, err := s.Claim(t.Context(), game, time.Now(), end)
			must(t, err, s.Release(t.Context(), *lease, end))
		}
		is(t, 2)(s.countJobs())
	})
}

func TestLeaseIsCutShortOnlyOnceItsProcessHasGone(t *testing.T) {
	t.Parallel()
	file, task, now := storetest.SQLite(t), Task{group, DailyTask, ""}, time.Now()
	worker := open(t, file)
	wake(t, worker, task, now)
	_, err := worker.Claim(t.Context(), task, now, now.Add(time.Hour))
	must(t, err)
	// The worker's pools may lose their connections while it lives.
	worker.reader.SetMaxIdleConns(0)
	worker.writer.SetMaxIdleConns(0)

	beside := open(t, file)
	is[[]Task](t, nil)(beside.Overdue(t.Context(), "test", now.Add(time.Hour/2), 1))
	must(t, worker.Update(t.Context(), group, naming("ann", nil)), worker.Close(), beside.Close())

	heir := open(t, file)
	is[[]Task](t, nil)(heir.Overdue(t.Context(), "test", now, 1))
	is(t, []Task{task})(heir.Overdue(t.Context(), "test", time.Now().Add(deadLeaseLeft), 1))
	must(t, open(t, file).Update(t.Context(), group, naming("bob", nil)))
}
