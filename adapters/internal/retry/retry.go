// Package retry spaces out the tries of a call to a platform. It adds to the backoff
// library only that no pause is shorter than a [*chat.BusyError] asks for.
package retry

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

// Policy doubles the pause from First up to Longest. Each pause varies by a tenth,
// so that shards and replicas drift apart.
type Policy struct {
	First, Longest time.Duration
	// Tries is the most calls that [Policy.Do] makes, or 0 for no limit.
	Tries uint
}

// Do calls until that succeeds, again rejects the error, the tries run out or ctx ends.
// It returns the last call's own error, which tells whether that call had an effect.
func (p Policy) Do(ctx context.Context, again func(error) bool, call func() error) error {
	pauses := p.Pauses()
	for tries := uint(1); ; tries++ {
		if err := call(); err == nil || !again(err) || tries == p.Tries || !pauses.Wait(ctx, err) {
			return err
		}
	}
}

// IsBusy reports whether an error is a rate limit.
func IsBusy(err error) bool {
	_, busy := errors.AsType[*chat.BusyError](err)
	return busy
}

// Pauses is the run of a policy's pauses, for a loop that keeps a connection up.
// Reset makes the next one the shortest.
type Pauses struct{ backoff.ExponentialBackOff }

// Pauses starts a run of pauses.
func (p Policy) Pauses() *Pauses {
	return &Pauses{ExponentialBackOff: backoff.ExponentialBackOff{
		InitialInterval: p.First, MaxInterval: p.Longest, Multiplier: 2, RandomizationFactor: 0.1,
	}}
}

// Wait pauses after a failure, and reports whether the pause passed before ctx ended.
func (p *Pauses) Wait(ctx context.Context, failure error) bool {
	pause := p.NextBackOff()
	if busy, ok := errors.AsType[*chat.BusyError](failure); ok {
		pause = max(pause, busy.RetryAfter)
	}
	return sleep.For(ctx, pause)
}
