package rest

import (
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestReplicasTogetherKeepUnderTheGlobalLimit(t *testing.T) {
	for _, replicas := range []int{1, 2, 5} {
		synctest.Test(t, func(t *testing.T) {
			var calls atomic.Int64
			var workers sync.WaitGroup
			began := time.Now()
			for range replicas {
				p := newPacer(func() int { return replicas })
				for i := range 16 {
					workers.Go(func() {
						for p.wait(t.Context(), Request{Urgent: i%2 == 0}) == nil && time.Since(began) <= time.Second {
							calls.Add(1)
						}
					})
				}
			}
			workers.Wait()
			if got := calls.Load(); got < 35 || got > 50 {
				t.Errorf("%d replicas made %d calls in a second", replicas, got)
			}
		})
	}
}

func TestUrgentCallPassesAFullQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPacer(func() int { return 1 })
		var queue sync.WaitGroup
		defer queue.Wait()
		for range 100 {
			queue.Go(func() { _ = p.wait(t.Context(), Request{}) })
		}
		synctest.Wait()
		began := time.Now()
		if _, busy := errors.AsType[*chat.BusyError](p.wait(t.Context(), Request{})); !busy {
			t.Error("an ordinary call joined a full queue")
		}
		if err := p.wait(t.Context(), Request{Urgent: true}); err != nil || time.Since(began) > 0 {
			t.Errorf("the urgent call took %v: %v", time.Since(began), err)
		}
	})
}

func TestRetryAfter(t *testing.T) {
	for _, c := range []struct {
		body, header string
		wait         time.Duration
		global       bool
	}{
		{`{"retry_after":0.25}`, "1", 250 * time.Millisecond, false},
		{`{"retry_after":2,"global":true}`, "", 2 * time.Second, true},
		{`<html>error 1015</html>`, "30", 30 * time.Second, true},
		{`{"retry_after":-1}`, "NaN", time.Second, false},
		{`{"retry_after":1e300}`, "", time.Hour, false},
	} {
		wait, global := response{header: http.Header{"Retry-After": {c.header}}, body: []byte(c.body)}.retryAfter()
		if wait != c.wait || global != c.global {
			t.Errorf("%s: got %v, %v; want %v, %v", c.body, wait, global, c.wait, c.global)
		}
	}
}

func TestACallThatNeedNotWaitIsNotBusyAfterAStall(t *testing.T) {
	p := newPacer(func() int { return 1 })
	if delay, ok := p.bookRoute(Request{}, time.Now().Add(-time.Second)); delay != 0 || !ok {
		t.Errorf("got %v, %v", delay, ok)
	}
}
