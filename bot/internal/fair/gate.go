package fair

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	// placesPerProcessor keeps the processors busy while some commands wait for a commit.
	placesPerProcessor = 16
	// placesPerGroup leaves most of the places to the other groups.
	placesPerGroup = 8
	// maxStay is how long a place is held. Work that takes longer is waiting for a
	// platform or the database, or is a search that takes its turns on [Processors].
	maxStay = 100 * time.Millisecond
)

// Gate lets a few commands work at a time, and has the others wait in order of arrival. If all
// were let run, then under load each hand-over between goroutines would wait behind all of
// them, and every command would be late. It is safe for concurrent use.
type Gate struct {
	places *semaphore.Weighted
	groups Lanes
}

// NewGate returns a gate for a number of processors.
func NewGate(processors int) *Gate {
	return &Gate{semaphore.NewWeighted(int64(processors * placesPerProcessor)), Lanes{width: placesPerGroup}}
}

// Enter waits for a place. The error is [ErrBusy] if none is free within patience, or else that of ctx.
func (g *Gate) Enter(ctx context.Context, group chat.ID, patience time.Duration) (leave func(), _ error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, ErrBusy)
	defer cancel()
	leaveLane, err := g.groups.Enter(ctx, group)
	if err != nil {
		return nil, context.Cause(ctx)
	}
	if g.places.Acquire(ctx, 1) != nil {
		leaveLane()
		return nil, context.Cause(ctx)
	}
	free := func() {
		g.places.Release(1)
		leaveLane()
	}
	overstay := time.AfterFunc(maxStay, free)
	return func() {
		if overstay.Stop() {
			free()
		}
	}, nil
}
