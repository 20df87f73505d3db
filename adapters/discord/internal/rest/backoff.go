package rest

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Backoff spaces out attempts, doubling the pause from First up to Longest.
type Backoff struct {
	First, Longest time.Duration
	last           time.Duration
}

// Wait pauses after a failure, for at least as long as a rate limit in it asks.
// It fails only when ctx ends.
func (b *Backoff) Wait(ctx context.Context, failure error) error {
	b.last = min(max(2*b.last, b.First), b.Longest)
	pause := b.last - rand.N(b.last/4+1) // so that shards and replicas drift apart
	if busy, ok := errors.AsType[*chat.BusyError](failure); ok {
		pause = max(pause, busy.RetryAfter)
	}
	return Sleep(ctx, pause)
}

// Reset makes the next pause the shortest.
func (b *Backoff) Reset() { b.last = 0 }
