package store

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// TaskKind says which part of the bot works a task. The values are stored.
type TaskKind string

// The kinds of task.
const (
	DailyTask     TaskKind = "daily"     // a group's schedule and its daily post
	GameTask      TaskKind = "game"      // one game's clock and messages
	WelcomeTask   TaskKind = "welcome"   // a group's first post
	InstallerTask TaskKind = "installer" // the direct message to a user who has installed the bot
	ReminderTask  TaskKind = "reminder"  // one player's direct messages
	ChallengeTask TaskKind = "challenge" // one challenge's post and result
	NightTask     TaskKind = "night"     // a group's weekly game night
	RoleTask      TaskKind = "role"      // the champions' roles of a server and its clubs
	TotalsTask    TaskKind = "totals"    // adding a group's closed days to its totals
	LeagueTask    TaskKind = "league"    // telling a team that it is removed, or with a month how that season ended
)

// never is the due time of a task that nothing is waiting for.
const never = int64(1) << 62

// Task names timed work. A task carries no instructions: its worker reads the
// state, does what is owed and says when to look again, so an early or a
// repeated run is harmless. Its field tags are a storage format.
type Task struct {
	Group   chat.ID  `json:"group"`
	Kind    TaskKind `json:"kind"`
	Subject string   `json:"subject,omitempty"` // the id of a game, a challenge, a welcome's channel, an installer or a reminder
}

const whereTask = ` WHERE group_id = $1 AND kind = $2 AND subject = $3`

// Wake makes sure that a task runs at or after a time, unless it is due sooner. A league has no tasks.
func (t *Tx) Wake(kind TaskKind, subject string, at time.Time) error {
	if t.group.Platform() == League {
		return nil
	}
	// If the task is leased, its worker sees the new time when it ends the lease.
	needsRun, err := value[bool](t.session, `INSERT INTO tasks (group_id, kind, subject, platform, due_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (group_id, kind, subject) DO UPDATE SET due_at = $5 WHERE tasks.due_at > $5 RETURNING leased_until = 0`,
		t.group, kind, subject, t.group.Platform(), millis(at))
	task := Task{t.group, kind, subject}
	// Moves wake game and challenge tasks, so these get no job, which would cost a statement. If this
	// process sets no timer for one, a process that serves the platform finds it among the overdue tasks.
	if !needsRun || t.setTimer(task, at, wakeDelay) || kind == GameTask || kind == ChallengeTask {
		return err
	}
	return t.insertJob(task, at)
}

// Lease is the sole right to work a task until a time.
type Lease struct {
	Task
	Until time.Time
	// Failures counts the runs that have failed since the last that did not.
	Failures int
}

// Claim leases a task that is due, or whose last worker's lease has run out.
// Otherwise it returns nil.
func (s *Store) Claim(ctx context.Context, task Task, now, until time.Time) (*Lease, error) {
	var lease *Lease
	err := s.write(ctx, task.Group, func(t *Tx) (err error) {
		lease, err = first(t.session, func(l *Lease) columns { return columns{&l.Failures} },
			`UPDATE tasks SET due_at = $6, leased_until = $5`+whereTask+`
			AND (leased_until = 0 AND due_at <= $4 OR leased_until BETWEEN 1 AND $4) RETURNING failures`,
			task.Group, task.Kind, task.Subject, millis(now), millis(until), never)
		return err
	})
	if err != nil || lease == nil {
		return nil, err
	}
	lease.Task, lease.Until = task, until
	return lease, nil
}

// Release ends a lease and stores its count of failures. The task is next due
// at next, or sooner if it was woken meanwhile. With neither, it is dropped.
func (s *Store) Release(ctx context.Context, l Lease, next time.Time) error {
	due := never
	if !next.IsZero() {
		due = next.UnixMilli()
	}
	return s.write(ctx, l.Group, func(t *Tx) error {
		due, err := value[int64](t.session, `UPDATE tasks SET leased_until = 0, failures = $5, due_at = CASE WHEN due_at < $6 THEN due_at ELSE $6 END`+
			whereTask+` AND leased_until = $4 RETURNING due_at`, l.Group, l.Kind, l.Subject, millis(l.Until), l.Failures, due)
		switch {
		case err != nil || due == 0: // 0 if another worker has taken over
			return err
		case due == never:
			return t.exec(`DELETE FROM tasks`+whereTask, l.Group, l.Kind, l.Subject)
		case l.Kind == GameTask && t.setTimer(l.Task, time.UnixMilli(due), 0):
			return nil
		}
		// Other tasks always get a job, so that a morning's posts that wait for a platform's limits
		// come back no faster than River's workers take them.
		return t.insertJob(l.Task, time.UnixMilli(due))
	})
}

// Overdue returns some of a platform's tasks that could be claimed at a time, games first.
func (s *Store) Overdue(ctx context.Context, p chat.Platform, at time.Time, most int) ([]Task, error) {
	return all(s.reading(ctx), func(t *Task) columns { return columns{&t.Group, &t.Kind, &t.Subject} },
		`SELECT group_id, kind, subject FROM tasks WHERE platform = $1
		AND (leased_until = 0 AND due_at <= $2 OR leased_until BETWEEN 1 AND $2)
		ORDER BY kind = $3 DESC, leased_until DESC, due_at, group_id LIMIT $4`, p, millis(at), GameTask, most)
}
