package rest

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

// Discord allows a bot 50 calls a second. The two lanes and their bursts add up
// to less, since calls bunch on their way there.
const (
	ordinaryRate, ordinaryBurst = 32, 1
	urgentRate, urgentBurst     = 8, 3

	defaultPatience = 2 * time.Second
	// bucketsKept is far more than can be waiting out a limit at one time.
	bucketsKept = 2048
)

// pacer keeps calls under the global limit, and under the route limits that
// Discord's answers reveal.
type pacer struct {
	replicas func() int

	mu               sync.Mutex
	ordinary, urgent *rate.Limiter
	allResume        time.Time                         // after a global 429
	bucketResumes    *simplelru.LRU[string, time.Time] // when each takes its next call
}

func newPacer(replicas func() int) *pacer {
	buckets, _ := simplelru.NewLRU[string, time.Time](bucketsKept, nil) // fails only for a size below 1
	return &pacer{
		replicas:      replicas,
		ordinary:      rate.NewLimiter(ordinaryRate, ordinaryBurst),
		urgent:        rate.NewLimiter(urgentRate, urgentBurst),
		bucketResumes: buckets,
	}
}

// wait returns when r may be sent, or says that this would take too long.
func (p *pacer) wait(ctx context.Context, r Request) error {
	deadline := time.Now().Add(cmp.Or(r.Patience, defaultPatience))
	// A global turn is booked last, so that none is held while a route is barred.
	for _, book := range []func(Request, time.Time) (time.Duration, bool){p.bookRoute, p.bookGlobal} {
		delay, ok := book(r, deadline)
		if !ok {
			return &chat.BusyError{RetryAfter: delay}
		}
		if !sleep.For(ctx, delay) {
			return ctx.Err()
		}
	}
	return nil
}

func (p *pacer) bookRoute(r Request, deadline time.Time) (time.Duration, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	resumes, _ := p.bucketResumes.Get(r.Bucket)
	turn := later(now, later(resumes, p.allResume))
	if turn.After(now) && turn.After(deadline) {
		return turn.Sub(now), false
	}
	if r.Spacing > 0 {
		p.bucketResumes.Add(r.Bucket, turn.Add(r.Spacing))
	}
	return turn.Sub(now), true
}

func (p *pacer) bookGlobal(r Request, deadline time.Time) (time.Duration, bool) {
	share := max(p.replicas(), 1)
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	p.ordinary.SetLimitAt(now, ordinaryRate/rate.Limit(share))
	p.urgent.SetLimitAt(now, urgentRate/rate.Limit(share))
	p.urgent.SetBurstAt(now, max(urgentBurst/share, 1))

	turn := p.ordinary.ReserveN(now, 1)
	if r.Urgent {
		other := p.urgent.ReserveN(now, 1)
		if other.DelayFrom(now) < turn.DelayFrom(now) {
			turn, other = other, turn
		}
		other.CancelAt(now)
	}
	delay := turn.DelayFrom(now)
	if delay > 0 && now.Add(delay).After(deadline) {
		turn.CancelAt(now)
		return delay, false
	}
	return delay, true
}

// learn takes note of a limit that an answer says is used up.
func (p *pacer) learn(bucket string, res response) {
	var wait time.Duration
	var global bool
	switch {
	case res.status == http.StatusTooManyRequests:
		wait, global = res.retryAfter()
	case res.header.Get("X-RateLimit-Remaining") == "0":
		wait = res.headerSeconds("X-RateLimit-Reset-After")
	default:
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	until := time.Now().Add(wait)
	if global {
		p.allResume = later(p.allResume, until)
	} else if bucket != "" {
		known, _ := p.bucketResumes.Get(bucket)
		p.bucketResumes.Add(bucket, later(known, until))
	}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
