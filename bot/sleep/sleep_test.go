package sleep

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestForEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		began := time.Now()
		for _, c := range []struct {
			wait, clock time.Duration
			passes      bool
		}{{0, 0, true}, {time.Second, time.Second, true}, {time.Hour, time.Minute, false}, {0, time.Minute, false}} {
			if passed := For(ctx, c.wait); passed != c.passes || time.Since(began) != c.clock {
				t.Errorf("%+v: got %t at %v", c, passed, time.Since(began))
			}
		}
	})
}
