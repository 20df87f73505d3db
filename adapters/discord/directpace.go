package discord

import (
	"context"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

const maxDMWait, maxDMRetryAfter = time.Second, 5 * time.Minute

// dmPace spaces out the direct messages that the bot starts.
type dmPace struct {
	mu   sync.Mutex
	free time.Time // when the next may go
	// nextRetry gives each caller that is turned away a later time than the last,
	// so that they do not all come back at once.
	nextRetry time.Time
}

// wait returns at the caller's turn, and keeps others back for gap after that.
// If the turn is far off it returns a [*chat.BusyError] at once.
func (p *dmPace) wait(ctx context.Context, gap time.Duration) error {
	delay, booked := p.book(time.Now(), gap)
	if !booked {
		return &chat.BusyError{RetryAfter: delay}
	}
	sleep.For(ctx, delay)
	return ctx.Err()
}

func (p *dmPace) book(now time.Time, gap time.Duration) (delay time.Duration, booked bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if delay = max(p.free.Sub(now), 0); delay <= maxDMWait {
		p.free = now.Add(delay + gap)
		return delay, true
	}
	delay = min(max(delay, p.nextRetry.Sub(now)), maxDMRetryAfter)
	p.nextRetry = now.Add(delay + gap)
	return delay, false
}

func (p *dmPace) pause(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.free = time.Now().Add(d)
}
