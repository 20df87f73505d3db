package bot

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/wordbot/wordbot/bot/chat"
)

// connection is an adapter, and whether its platform's requests reach it.
type connection struct {
	adapter chat.Adapter
	up      atomic.Bool
	changed chan struct{}
}

func newConnection(adapter chat.Adapter) *connection {
	return &connection{adapter: adapter, changed: make(chan struct{}, 1)}
}

func (c *connection) set(up bool) {
	c.up.Store(up)
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// await reports true once the connection is in a state, or false if ctx ends first.
func (c *connection) await(ctx context.Context, up bool) bool {
	for c.up.Load() != up && ctx.Err() == nil {
		select {
		case <-c.changed:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

// whileUp runs work each time the connection comes up, until it goes down.
func (c *connection) whileUp(ctx context.Context, work func(context.Context)) {
	for c.await(ctx, true) {
		connected, cancel := context.WithCancel(ctx)
		var working sync.WaitGroup
		working.Go(func() { work(connected) })
		c.await(ctx, false)
		cancel()
		working.Wait()
	}
}
