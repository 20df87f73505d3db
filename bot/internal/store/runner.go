package store

import (
	"context"
	"sync"
	"time"

	"github.com/riverqueue/river"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	// A task that is due within soon needs no job, if this process can run it.
	soon = 5 * time.Second
	// wakeDelay lets a reply go out before the post that follows it, and a burst of moves share one run.
	wakeDelay = 100 * time.Millisecond
)

// RunDueTasks calls run for each of a platform's tasks whose time may have come, until ctx ends, and then
// waits for the calls in hand. Replicas divide River's jobs, of which each runs that many at once.
// A call is lost if its process stops first; [Store.Overdue] then finds the task.
func (s *Store) RunDueTasks(ctx context.Context, p chat.Platform, workers int, run func(context.Context, Task)) error {
	local := &runner{run: func(task Task) { run(ctx, task) }}
	s.runners.Store(p, local)
	defer local.stop()
	defer s.runners.Delete(p)

	config := s.jobConfig()
	config.Queues = map[string]river.QueueConfig{string(p): {MaxWorkers: workers}}
	config.Workers = river.NewWorkers()
	river.AddWorker(config.Workers, river.WorkFunc(func(ctx context.Context, job *river.Job[taskJob]) error {
		if wait := time.Until(job.Args.At); wait > 0 {
			local.runAfter(wait, job.Args.Task)
		} else {
			run(ctx, job.Args.Task)
		}
		return nil
	}))
	client, err := river.NewClient(s.jobDriver, config)
	if err != nil {
		return err
	}
	if err := client.Start(ctx); err != nil {
		return err
	}
	<-client.Stopped()
	return nil
}

// setTimer has this process run a task at a time, though not within delay of the commit. That costs less than a job, and
// waits for no poll. It reports false, and does nothing, unless the time is soon and this process runs the platform's tasks.
func (t *Tx) setTimer(task Task, at time.Time, delay time.Duration) bool {
	local, serving := t.store.runners.Load(task.Group.Platform())
	if !serving || time.Until(at) > soon {
		return false
	}
	t.afterCommit(func() { local.(*runner).runAfter(max(time.Until(at), delay), task) })
	return true
}

// runner runs tasks on this process's timers until it is stopped.
type runner struct {
	run     func(Task)
	mu      sync.RWMutex // each run holds it for reading
	stopped bool
}

func (r *runner) runAfter(d time.Duration, task Task) {
	time.AfterFunc(d, func() {
		r.mu.RLock()
		defer r.mu.RUnlock()
		if !r.stopped {
			r.run(task)
		}
	})
}

func (r *runner) stop() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stopped = true
}
