// Package timer works the store's tasks when they fall due, and retries those
// that fail.
package timer

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	workers = 16
	// A run ends well within its lease, so no two workers ever send for one task.
	runLimit, leaseLength = 25 * time.Second, 40 * time.Second
	releaseLimit          = 5 * time.Second

	firstRetry, slowestRetry = 2 * time.Second, 45 * time.Second
	restartAfter             = 5 * time.Second

	// The sweep finds the tasks whose job, timer or worker was lost, as when a process is killed.
	// It leaves River the time for a poll.
	sweepEvery, sweepAfter, sweepBatch = 2 * time.Second, 1500 * time.Millisecond, 8
)

// Work does what a task's state calls for, and returns when to look again. The
// zero time means only when woken.
type Work func(ctx context.Context, task store.Task) (next time.Time, err error)

// Timer is safe for concurrent use.
type Timer struct {
	Store *store.Store
	Work  map[store.TaskKind]Work
	Now   func() time.Time
	Log   *slog.Logger
	// Leeway is added to the limits on a run. Only tests set it, since a run may then outlast its lease.
	Leeway time.Duration
	// CheckClock comes before each run, so that a jump of the clock is recorded before anything is dated by it.
	CheckClock func(context.Context)

	// Runs hold this for reading, so that Flush can wait for them.
	running sync.RWMutex
}

// Serve works a platform's tasks until ctx ends, and then finishes those in hand.
func (t *Timer) Serve(ctx context.Context, p chat.Platform) {
	var jobs sync.WaitGroup
	defer jobs.Wait()
	jobs.Go(func() { t.runDue(ctx, p) })
	for sleep.For(ctx, sweepEvery) {
		t.sweep(ctx, p)
	}
}

// runDue returns only when ctx ends.
func (t *Timer) runDue(ctx context.Context, p chat.Platform) {
	run := func(ctx context.Context, task store.Task) { _ = t.runShared(ctx, task) } // it logs, and the sweep tries again
	warn := func(err error, _ time.Duration) { t.Log.Warn("timers could not start", "platform", p, "error", err) }
	_, _ = backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, t.Store.RunDueTasks(ctx, p, workers, run) },
		backoff.WithBackOff(backoff.NewConstantBackOff(restartAfter)), backoff.WithMaxElapsedTime(0), backoff.WithNotify(warn))
}

// retryDelay is how long a task waits after it has failed a number of times in a row.
func retryDelay(failures int) (delay time.Duration) {
	delays := backoff.ExponentialBackOff{InitialInterval: firstRetry, Multiplier: 2, MaxInterval: slowestRetry}
	for i := 0; i < failures && delay < slowestRetry; i++ {
		delay = delays.NextBackOff()
	}
	return delay
}

func (t *Timer) sweep(ctx context.Context, p chat.Platform) {
	for ctx.Err() == nil {
		tasks, err := t.Store.Overdue(ctx, p, t.Now().Add(-sweepAfter), sweepBatch)
		if err != nil {
			t.Log.Debug("the sweep could not read the database", "error", err)
			return
		}
		var runs errgroup.Group
		for _, task := range tasks {
			runs.Go(func() error { return t.runShared(ctx, task) })
		}
		if runs.Wait() != nil || len(tasks) < sweepBatch {
			return
		}
	}
}

// Flush works a platform's tasks until none is due, after waiting for the runs in hand.
func (t *Timer) Flush(ctx context.Context, p chat.Platform) error {
	t.running.Lock()
	defer t.running.Unlock()
	for {
		tasks, err := t.Store.Overdue(ctx, p, t.Now(), 1)
		if err != nil || len(tasks) == 0 {
			return err
		}
		if err := t.run(ctx, tasks[0]); err != nil {
			return err
		}
	}
}

func (t *Timer) runShared(ctx context.Context, task store.Task) error {
	t.running.RLock()
	defer t.running.RUnlock()
	err := t.run(ctx, task)
	if err != nil {
		t.Log.Warn("a task could not reach the database", "group", task.Group, "kind", task.Kind, "error", err)
	}
	return err
}

// run works a task if it is due. Only a failure to lease or release it is an
// error; a failure of the work itself is retried later.
func (t *Timer) run(ctx context.Context, task store.Task) error {
	// A shutdown lets the run finish: a send that is cut off has an unknown outcome.
	ctx = context.WithoutCancel(ctx)
	runCtx, cancel := context.WithTimeout(ctx, runLimit+t.Leeway)
	defer cancel()
	t.CheckClock(runCtx)
	now := t.Now()
	lease, err := t.Store.Claim(runCtx, task, now, now.Add(leaseLength))
	if lease == nil {
		return err
	}
	next, err := t.work(runCtx, task)
	if busy, ok := errors.AsType[*chat.BusyError](err); ok {
		// The spread keeps a crowd of waiting posts from all coming back at once.
		wait := max(busy.RetryAfter, 100*time.Millisecond)
		next = t.Now().Add(wait + rand.N(wait/4))
	} else if err != nil {
		lease.Failures++
		t.Log.Warn("a task failed and will be retried", "group", task.Group, "kind", task.Kind, "failures", lease.Failures, "error", err)
		next = t.Now().Add(retryDelay(lease.Failures))
	} else {
		lease.Failures = 0
	}
	releaseCtx, cancel := context.WithTimeout(ctx, releaseLimit+t.Leeway)
	defer cancel()
	return t.Store.Release(releaseCtx, *lease, next)
}

func (t *Timer) work(ctx context.Context, task store.Task) (next time.Time, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return t.Work[task.Kind](ctx, task)
}
