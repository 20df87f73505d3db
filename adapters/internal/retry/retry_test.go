package retry

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestDo(t *testing.T) {
	lost, refused, busy := errors.New("lost"), errors.New("refused"), &chat.BusyError{RetryAfter: 20 * time.Second}
	for name, c := range map[string]struct {
		tries   uint
		results []error // of every call that is made
		seconds float64
	}{
		"pauses double up to the longest":      {0, []error{lost, lost, lost, lost, nil}, 1 + 2 + 4 + 4},
		"a rate limit lengthens a pause":       {0, []error{busy, nil}, 20},
		"a refusal is final":                   {0, []error{lost, refused}, 1},
		"the tries run out":                    {2, []error{lost, lost}, 1},
		"the call's error outlasts a deadline": {0, []error{busy, busy}, 30},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
			defer cancel()
			began, calls := time.Now(), 0
			err := Policy{First: time.Second, Longest: 4 * time.Second, Tries: c.tries}.Do(ctx,
				func(err error) bool { return !errors.Is(err, refused) },
				func() error { calls++; return c.results[calls-1] })
			took := time.Since(began).Seconds()
			if calls != len(c.results) || !errors.Is(err, c.results[calls-1]) || took < 0.89*c.seconds || took > 1.11*c.seconds {
				t.Errorf("%s: got %v after %d calls and %.1f s", name, err, calls, took)
			}
		})
	}
}
