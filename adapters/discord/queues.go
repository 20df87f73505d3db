package discord

import (
	"errors"
	"sync"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/bot/chat"
)

// maxQueued is more than a person types while waiting for one answer.
const maxQueued = 10

var (
	errQueueFull = errors.New("the user has too many messages waiting")
	errPoolFull  = errors.New("too many users are being answered")
)

// queues runs each user's jobs in order, so that a user takes one place in the pool.
type queues struct {
	pool *inflight.Pool

	mu      sync.Mutex
	waiting map[chat.ID][]func() // has a key for each user whose job is running
}

func newQueues(pool *inflight.Pool) *queues {
	return &queues{pool: pool, waiting: map[chat.ID][]func(){}}
}

func (q *queues) add(user chat.ID, job func()) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	jobs, running := q.waiting[user]
	switch {
	case len(jobs) == maxQueued:
		return errQueueFull
	case !running && !q.pool.TryGo(func() { q.run(user) }):
		return errPoolFull
	}
	q.waiting[user] = append(jobs, job)
	return nil
}

func (q *queues) run(user chat.ID) {
	job := q.next(user)
	// After a panic, a queue that was left behind would never move again.
	defer func() {
		for job != nil {
			job = q.next(user)
		}
	}()
	for ; job != nil; job = q.next(user) {
		job()
	}
}

// next returns nil, and forgets the user, once no job waits.
func (q *queues) next(user chat.ID) func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	jobs := q.waiting[user]
	if len(jobs) == 0 {
		delete(q.waiting, user)
		return nil
	}
	q.waiting[user] = jobs[1:]
	return jobs[0]
}
