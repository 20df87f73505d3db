package round

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
)

// maxCached is far more games than one process has running. Any beyond it are replayed again.
const maxCached = 1024

// maxUnused is how long a replay is kept with no request. Its game may have ended on another replica.
const maxUnused = time.Minute

// replayCache keeps each running game's replay from one request to the next, so
// that a move costs the same however many came before. The database stays the
// truth: a replay catches up with it whenever it is used.
type replayCache struct {
	games *lru.Cache[cacheKey, *cachedReplay]
}

type cacheKey struct {
	group chat.ID
	id    string
}

type cachedReplay struct {
	replay
	inUse  *semaphore.Weighted
	expiry *time.Timer
}

func newReplayCache() replayCache {
	games, _ := lru.New[cacheKey, *cachedReplay](maxCached) // fails only for a size below 1
	return replayCache{games}
}

// hold waits for the sole use of a game's replay. The error is that of ctx, or [fair.ErrBusy] for a command that has waited too long.
func (c replayCache) hold(ctx context.Context, key cacheKey) (_ *replay, release func(keep bool), err error) {
	cached, found := c.games.Get(key)
	if !found {
		cached = &cachedReplay{inUse: semaphore.NewWeighted(1)}
		if earlier, beaten, _ := c.games.PeekOrAdd(key, cached); beaten {
			cached = earlier
		}
	}
	waiting, cancel := fair.Waiting(ctx)
	defer cancel()
	if cached.inUse.Acquire(waiting, 1) != nil {
		return nil, nil, context.Cause(waiting)
	}
	if cached.unsaved {
		cached.replay = replay{}
	}
	return &cached.replay, func(keep bool) {
		if cached.expiry != nil {
			cached.expiry.Stop()
		}
		if keep {
			cached.expiry = time.AfterFunc(maxUnused, func() { c.games.Remove(key) })
		} else {
			c.games.Remove(key)
		}
		cached.inUse.Release(1)
	}, nil
}
