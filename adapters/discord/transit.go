package discord

import (
	"sync"
	"time"
)

const (
	// maxTransit is the longest trip of an interaction that counts as prompt.
	maxTransit = time.Second
	// maxBacklog is how long every interaction may seem late before this machine's clock is taken to have moved.
	maxBacklog = time.Minute
)

// transit tells how long interactions were held up. An id gives the time by
// Discord's clock, so it keeps track of how far this machine's is from that.
type transit struct {
	mu sync.Mutex
	// usual is the difference of the clocks, plus the shortest trip lately.
	usual      time.Duration
	lastPrompt time.Time
}

func (t *transit) delay(sent, received time.Time) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.usual = min(t.usual, received.Sub(sent))
	delay := received.Sub(sent) - t.usual
	if delay <= maxTransit {
		t.lastPrompt = received
	}
	return delay
}

// cameInTime records an interaction that seemed late, but whose acknowledgement Discord accepted.
func (t *transit) cameInTime(sent, received time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if received.Sub(t.lastPrompt) > maxBacklog {
		t.usual = received.Sub(sent)
	}
}
