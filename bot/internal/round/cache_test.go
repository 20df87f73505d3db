package round

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestReplayIsKeptOnlyWhileItsGameIsInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache := newReplayCache()
		for i, c := range []struct {
			pause     time.Duration
			keep      bool
			wantMoves int
		}{{0, true, 0}, {maxUnused - 1, true, 1}, {maxUnused - 1, false, 2}, {0, true, 0}, {maxUnused + 1, true, 0}} {
			time.Sleep(c.pause)
			held, release, err := cache.hold(t.Context(), cacheKey{"test:group", "game"})
			if err != nil || held.moves != c.wantMoves {
				t.Fatalf("use %d has %v, %v", i, held, err)
			}
			held.moves++
			release(c.keep)
		}
	})
}
