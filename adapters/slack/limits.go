package slack

import (
	"context"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

// limits keeps the workspace's calls under Slack's rate limits. In each budget,
// a minute's refill and a full burst together stay within the documented figure.
type limits struct {
	posts, edits, reactions, uploads *budget
	userInfo, channelInfo, history   *budget
	directs, homes, userGroups       *budget
	channelLists, members            *budget
	// linked counts the private answers with pictures, which may each be a call to views.update.
	linked *budget

	unpaced  bool
	channels *lru.Cache[string, *budget]
	replicas func() int
}

func newLimits(unpaced bool, replicas func() int) *limits {
	l := &limits{unpaced: unpaced, replicas: replicas, channels: newCache[string, *budget](1000)}
	l.posts = l.newBudget(240, 60)
	l.edits = l.newBudget(36, 12) // leaves room for edits that are repeated as text
	l.reactions = l.newBudget(35, 15)
	l.uploads = l.newBudget(70, 30)
	l.userInfo = l.newBudget(50, 50)
	l.channelInfo = l.newBudget(30, 20)
	l.channelLists = l.newBudget(20, 15)
	l.members = l.newBudget(60, 40)
	l.history = l.newBudget(35, 15)
	l.directs = l.newBudget(100, 20)
	l.homes = l.newBudget(70, 30)
	l.linked = l.newBudget(50, 30)
	l.userGroups = l.newBudget(14, 6)
	return l
}

// channel returns the budget for posts in one channel.
func (l *limits) channel(id string) *budget {
	if known, ok := l.channels.Get(id); ok {
		return known
	}
	fresh := l.newBudget(60, 3)
	if raced, ok, _ := l.channels.PeekOrAdd(id, fresh); ok {
		return raced
	}
	return fresh
}

// priority says how much of a budget a call may use.
type priority int

const (
	// routine calls leave a third of the burst, so urgent ones never wait for them.
	routine priority = iota
	urgent
	// background calls leave two thirds, so routine ones never wait for them either.
	background
)

// pace says how a call draws on a budget, and how long it may wait for that.
type pace struct {
	priority priority
	patience time.Duration
}

func (a *app) briefly(p priority) pace { return pace{p, a.timing.pacing} }

// budget is a token bucket of which this process has a replica's share.
type budget struct {
	perMinute, burst int
	replicas         func() int

	mu        sync.Mutex
	bucket    *rate.Limiter
	heldUntil time.Time
}

func (l *limits) newBudget(perMinute, burst int) *budget {
	if l.unpaced {
		burst = 1 << 20
	}
	return &budget{
		perMinute: perMinute, burst: burst, replicas: l.replicas,
		bucket: rate.NewLimiter(rate.Limit(perMinute)/60, burst),
	}
}

// delay returns how long it is until a call is allowed. b.mu is held.
func (b *budget) delay(now time.Time, p priority) time.Duration {
	replicas := b.replicas()
	perSecond, burst := float64(b.perMinute)/60/float64(replicas), max(b.burst/replicas, 1)
	b.bucket.SetLimitAt(now, rate.Limit(perSecond))
	b.bucket.SetBurstAt(now, burst)
	needed := 1
	switch p {
	case routine:
		needed += burst / 3
	case background:
		needed += 2 * burst / 3
	}
	refill := time.Duration((float64(needed) - b.bucket.TokensAt(now)) / perSecond * float64(time.Second))
	return max(refill, b.heldUntil.Sub(now), 0)
}

// allows reports whether a call could be made now, and spends nothing.
func (b *budget) allows(p priority) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.delay(time.Now(), p) == 0
}

// take spends one call. If that would mean waiting for longer than p allows, it
// returns a [*chat.BusyError].
func (b *budget) take(ctx context.Context, p pace) error {
	for deadline := time.Now().Add(p.patience); ; {
		b.mu.Lock()
		now := time.Now()
		wait := b.delay(now, p.priority)
		if wait == 0 {
			b.bucket.ReserveN(now, 1)
		}
		b.mu.Unlock()
		if wait == 0 {
			return nil
		}
		if now.Add(wait).After(deadline) || !sleep.For(ctx, wait) {
			return &chat.BusyError{RetryAfter: wait}
		}
	}
}

// hold allows no call for a while, as a 429 asks.
func (b *budget) hold(d time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if until := time.Now().Add(d); until.After(b.heldUntil) {
		b.heldUntil = until
	}
}
