package store

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivertype"
)

const (
	pollEvery = time.Second
	// A game's job is fetched this early, and waits out the rest in memory, so that no poll makes its clock late.
	gameLead = 2 * pollEvery
)

// taskJob is the River job that says a task may be due. The tasks table decides whether it is,
// so a job that is lost, late or repeated does no harm. Its field tags and its kind are a storage format.
type taskJob struct {
	Task Task `json:"task"`
	// At is set if the job is fetched before the task is due.
	At time.Time `json:"at,omitzero"`
}

func (taskJob) Kind() string { return "alarm" }

func (t *Tx) insertJob(task Task, at time.Time) error {
	// SQLite's driver rounds times, and a job must not run early.
	at = at.Add(2 * time.Millisecond).UTC()
	job, options := taskJob{Task: task}, river.InsertOpts{Queue: string(task.Group.Platform()), Priority: 2, MaxAttempts: 1, ScheduledAt: at}
	if task.Kind == GameTask {
		// A game's clock must not wait behind a morning's worth of daily posts.
		job.At, options.ScheduledAt, options.Priority = at, at.Add(-gameLead), 1
		// The run after each move asks again for a job at the game's end.
		options.UniqueOpts.ByArgs = true
	}
	t.report("INSERT INTO river_job")
	_, err := t.store.jobs.InsertTx(t.ctx, t.tx, job, &options)
	return err
}

func (s *Store) jobConfig() *river.Config {
	// River holds a future job back until its leader's next five-second round.
	// Workers honour a job's time anyway, so it can be available from the start.
	available := river.HookInsertBeginFunc(func(_ context.Context, job *rivertype.JobInsertParams) error {
		job.State = rivertype.JobStateAvailable
		return nil
	})
	return &river.Config{
		Hooks:                       []rivertype.Hook{available},
		Logger:                      slog.New(quieter{s.log.Handler()}),
		PollOnly:                    true,
		FetchCooldown:               20 * time.Millisecond,
		FetchPollInterval:           pollEvery,
		JobTimeout:                  time.Minute,
		RescueStuckJobsAfter:        90 * time.Second,
		CompletedJobRetentionPeriod: time.Minute,
		DiscardedJobRetentionPeriod: time.Minute,
	}
}

// unannounced keeps River from writing a notification of each job, which nobody would read.
type unannounced struct{ riverdriver.Driver[*sql.Tx] }

func (unannounced) SupportsListenNotify() bool { return false }

// quieter turns River's reports into debug lines. It logs every failed poll of an
// outage that the bot's own checks report already.
type quieter struct{ slog.Handler }

func (q quieter) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && q.Handler.Enabled(ctx, slog.LevelDebug)
}

func (q quieter) Handle(ctx context.Context, r slog.Record) error {
	r.Level = slog.LevelDebug
	return q.Handler.Handle(ctx, r)
}
