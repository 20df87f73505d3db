package discord

import (
	"errors"
	"sync"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/bot/chat"
)

var (
	errQueueFull = errors.New("the user has too many messages waiting")
	errPoolFull  = errors.New("too many users are being answered")
)

// queues runs the jobs of each key, such as a user, in order. So a key takes one place in the pool.
type queues struct {
	pool *inflight.Pool

	mu      sync.Mutex
	waiting map[chat.ID][]func() // has each key whose job is running
}

func newQueues(pool *inflight.Pool) *queues {
	return &queues{pool: pool, waiting: map[chat.ID][]func(){}}
}

// add refuses the job if limit others are waiting under its key.
func (q *queues) add(key chat.ID, limit int, job func()) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	jobs, running := q.waiting[key]
	switch {
	case len(jobs) >= limit:
		return errQueueFull
	case !running && !q.pool.TryGo(func() { q.run(key) }):
		return errPoolFull
	}
	q.waiting[key] = append(jobs, job)
	return nil
}

func (q *queues) run(key chat.ID) {
	for job := q.next(key); job != nil; job = q.next(key) {
		q.pool.Run(job)
	}
}

// next returns nil, and forgets the key, once no job waits.
func (q *queues) next(key chat.ID) func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	jobs := q.waiting[key]
	if len(jobs) == 0 {
		delete(q.waiting, key)
		return nil
	}
	q.waiting[key] = jobs[1:]
	return jobs[0]
}
