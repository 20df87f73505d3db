package store

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/wordbot/wordbot/bot/chat"
)

// alarm is the River job that says a task may be due. The tasks table is the
// truth, so an alarm that is lost, late or repeated does no harm.
type alarm struct {
	Task Task `json:"task"`
}

func (alarm) Kind() string { return "alarm" }

func (s *Store) setAlarm(ctx context.Context, tx *sql.Tx, task Task, at time.Time) error {
	// A game's clock must not wait behind a morning's worth of daily posts.
	priority := 2
	if task.Kind == GameTask {
		priority = 1
	}
	if s.Trace != nil {
		s.Trace("INSERT INTO river_job")
	}
	_, err := s.jobs.InsertTx(ctx, tx, alarm{task}, &river.InsertOpts{
		Queue: string(task.Group.Platform()), Priority: priority, MaxAttempts: 1,
		// SQLite's driver rounds times, and an alarm must not ring early.
		ScheduledAt: at.Add(2 * time.Millisecond),
	})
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
		FetchPollInterval:           250 * time.Millisecond,
		JobTimeout:                  time.Minute,
		RescueStuckJobsAfter:        90 * time.Second,
		CompletedJobRetentionPeriod: time.Minute,
		DiscardedJobRetentionPeriod: time.Minute,
	}
}

// RingAlarms calls ring, from at most that many goroutines, for each of a
// platform's tasks whose time has come. Replicas divide the calls among them.
// When ctx ends it waits for those in hand.
func (s *Store) RingAlarms(ctx context.Context, p chat.Platform, workers int, ring func(context.Context, Task)) error {
	config := s.jobConfig()
	config.Queues = map[string]river.QueueConfig{string(p): {MaxWorkers: workers}}
	config.Workers = river.NewWorkers()
	river.AddWorker(config.Workers, river.WorkFunc(func(ctx context.Context, job *river.Job[alarm]) error {
		ring(ctx, job.Args.Task)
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

// quieter turns River's reports into debug lines. It logs every failed poll, four
// times a second in an outage that the bot's own checks report already.
type quieter struct{ slog.Handler }

func (q quieter) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && q.Handler.Enabled(ctx, slog.LevelDebug)
}

func (q quieter) Handle(ctx context.Context, r slog.Record) error {
	r.Level = slog.LevelDebug
	return q.Handler.Handle(ctx, r)
}
