// Package ratelimit holds each of many senders to a rate.
package ratelimit

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// remembered is the most senders that are kept. Anyone else's allowance is full again.
const remembered = 16384

// Limiter gives each key an allowance of its own. It is safe for concurrent use.
type Limiter[K comparable] struct {
	perSecond rate.Limit
	burst     int

	mu         sync.Mutex
	allowances *simplelru.LRU[K, *rate.Limiter]
}

// New returns a limiter that allows a burst at once, and then some requests each second.
func New[K comparable](perSecond float64, burst int) *Limiter[K] {
	allowances, _ := simplelru.NewLRU[K, *rate.Limiter](remembered, nil) // fails only for a size below 1
	return &Limiter[K]{perSecond: rate.Limit(perSecond), burst: burst, allowances: allowances}
}

// Allow counts a request at a time, and reports whether it is within the key's rate.
func (l *Limiter[K]) Allow(key K, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	forgetIdle(l.allowances, func(a *rate.Limiter) bool { return a.TokensAt(now) >= float64(l.burst) })
	allowance, known := l.allowances.Get(key)
	if !known {
		allowance = rate.NewLimiter(l.perSecond, l.burst)
		l.allowances.Add(key, allowance)
	}
	return allowance.AllowN(now, 1)
}

// forgetIdle drops the least recent senders while nothing counts against them, so that memory follows those who are active.
func forgetIdle[K comparable, V any](senders *simplelru.LRU[K, V], isIdle func(V) bool) {
	for _, oldest, found := senders.GetOldest(); found && isIdle(oldest); _, oldest, found = senders.GetOldest() {
		senders.RemoveOldest()
	}
}
