// Package inflight bounds the requests that an adapter works on, and keeps
// each within the time that platforms allow for a first response.
package inflight

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/bot/chat"
)

// Patience is how long a reply may take before its request is acknowledged
// without it. Both platforms allow three seconds, transit included.
const Patience = 2 * time.Second

// Pool runs a bounded number of jobs and queues none.
type Pool struct {
	log  *slog.Logger
	jobs errgroup.Group

	mu     sync.Mutex
	closed bool
}

// NewPool returns a pool that runs at most limit jobs at once.
func NewPool(limit int, log *slog.Logger) *Pool {
	p := &Pool{log: log}
	p.jobs.SetLimit(limit)
	return p
}

// TryGo starts job and reports true, unless the pool is full or drained.
func (p *Pool) TryGo(job func()) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return !p.closed && p.jobs.TryGo(func() error {
		p.Run(job)
		return nil
	})
}

// Run calls job in the caller's goroutine. A panic in it is logged and goes no further.
func (p *Pool) Run(job func()) {
	defer func() {
		if cause := recover(); cause != nil {
			p.log.Error("an adapter panicked", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	job()
}

// Drain refuses further jobs and waits for those in hand.
func (p *Pool) Drain() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	_ = p.jobs.Wait() // no job returns an error
}

// Ask returns h's reply to r. If there is none by a deadline,
// it calls acknowledge, goes on waiting, and reports the reply as late.
func Ask(ctx context.Context, h chat.Handler, r chat.Request, rights chat.Rights, deadline time.Time, acknowledge func()) (reply chat.Reply, late bool) {
	acknowledged := make(chan struct{})
	timer := time.AfterFunc(time.Until(deadline), func() {
		defer close(acknowledged)
		acknowledge()
	})
	reply = h.Handle(ctx, r, rights)
	late = !timer.Stop()
	if late {
		<-acknowledged
	}
	return reply, late
}
