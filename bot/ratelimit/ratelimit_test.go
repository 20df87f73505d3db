package ratelimit

import (
	"testing"
	"time"
)

var noon = time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)

func TestLimiterForgetsOnlyAFullAllowance(t *testing.T) {
	t.Parallel()
	const hasty, later = -1, -2
	l := New[int](1, 3)
	for sender := range 100 {
		l.Allow(sender, noon)
	}
	for l.Allow(hasty, noon) {
	}
	l.Allow(later, noon.Add(time.Second))
	if kept := l.allowances.Keys(); len(kept) != 2 {
		t.Errorf("a second later it keeps %v", kept)
	}
	if !l.Allow(hasty, noon.Add(time.Second)) || l.Allow(hasty, noon.Add(time.Second)) {
		t.Error("a second must give back exactly one request")
	}
}

func TestWindowForgetsOnlyWhatIsASpanAgo(t *testing.T) {
	t.Parallel()
	const steady, later = -1, -2
	w := NewWindow[int](2, time.Minute)
	for sender := range 100 {
		w.Take(sender, noon)
	}
	w.Take(steady, noon)
	w.Take(steady, noon.Add(20*time.Second))
	w.Take(later, noon.Add(time.Minute))
	if kept := w.latest.Keys(); len(kept) != 2 {
		t.Errorf("a minute later it keeps %v", kept)
	}
	if first, second := w.Take(steady, noon.Add(time.Minute)), w.Take(steady, noon.Add(time.Minute)); first != 0 || second != 20*time.Second {
		t.Errorf("the waits are %v and %v, want 0s and 20s", first, second)
	}
}
