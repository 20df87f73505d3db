package ratelimit

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Window allows each key a number of events in any span of time. Unlike a [Limiter], it
// gives nothing back until the oldest of them is a whole span ago. It is safe for concurrent use.
type Window[K comparable] struct {
	most int
	span time.Duration

	mu     sync.Mutex
	latest *simplelru.LRU[K, []time.Time]
}

// NewWindow returns a window that allows most events in a span.
func NewWindow[K comparable](most int, span time.Duration) *Window[K] {
	latest, _ := simplelru.NewLRU[K, []time.Time](remembered, nil) // fails only for a size below 1
	return &Window[K]{most: most, span: span, latest: latest}
}

// Wait returns how long it is until a key may have another event, or 0 if it may now.
func (w *Window[K]) Wait(key K, now time.Time) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	times, _ := w.latest.Get(key)
	return w.wait(times, now)
}

// Take is [Window.Wait], but counts the event if there is no wait.
func (w *Window[K]) Take(key K, now time.Time) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	forgetIdle(w.latest, func(times []time.Time) bool { return now.Sub(times[len(times)-1]).Abs() >= w.span })
	times, _ := w.latest.Get(key)
	wait := w.wait(times, now)
	if wait == 0 {
		w.latest.Add(key, append(times[max(len(times)+1-w.most, 0):], now))
	}
	return wait
}

func (w *Window[K]) wait(times []time.Time, now time.Time) time.Duration {
	// An event that is over a span ahead was counted by a clock that has since been put back.
	if len(times) < w.most || now.Sub(times[0]).Abs() >= w.span {
		return 0
	}
	return times[0].Add(w.span).Sub(now)
}
