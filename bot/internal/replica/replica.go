// Package replica lets the processes that share a database share a platform's
// limits too.
package replica

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/sleep"
)

const heartbeatEvery, turnPoll, queryLimit = 5 * time.Second, 200 * time.Millisecond, 2 * time.Second

// Fleet is this process's view of the replicas. It is safe for concurrent use.
type Fleet struct {
	store *store.Store
	id    string

	mu       sync.Mutex
	counts   map[chat.Platform]int
	nextTurn map[string]time.Time
}

// NewFleet returns a fleet of one, until [Fleet.Join] finds others.
func NewFleet(s *store.Store) *Fleet {
	return &Fleet{store: s, id: rand.Text(), counts: map[chat.Platform]int{}, nextTurn: map[string]time.Time{}}
}

// Join counts this process among those that serve a platform, until ctx ends.
func (f *Fleet) Join(ctx context.Context, p chat.Platform) {
	for going := f.store.Shared(); going; going = sleep.For(ctx, heartbeatEvery) {
		queryCtx, cancel := context.WithTimeout(ctx, queryLimit)
		count, err := f.store.Heartbeat(queryCtx, f.id, p, time.Now())
		cancel()
		if err == nil { // otherwise the last count is the best guess
			f.mu.Lock()
			f.counts[p] = count
			f.mu.Unlock()
		}
	}
}

// Count returns how many replicas serve a platform.
func (f *Fleet) Count(p chat.Platform) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return max(f.counts[p], 1)
}

// AwaitTurn returns once nobody has had the named turn for the length of gap.
// Without the database it spaces this process's own turns, so that a platform
// can reconnect during an outage.
func (f *Fleet) AwaitTurn(ctx context.Context, name string, gap time.Duration) error {
	for !f.takeTurn(ctx, name, gap) {
		if !sleep.For(ctx, turnPoll) {
			break
		}
	}
	return ctx.Err()
}

func (f *Fleet) takeTurn(ctx context.Context, name string, gap time.Duration) bool {
	if f.store.Shared() {
		ctx, cancel := context.WithTimeout(ctx, queryLimit)
		defer cancel()
		if free, err := f.store.TakeTurn(ctx, name, time.Now(), gap); err == nil && !free {
			return false
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Now().Before(f.nextTurn[name]) {
		return false
	}
	f.nextTurn[name] = time.Now().Add(gap)
	return true
}
