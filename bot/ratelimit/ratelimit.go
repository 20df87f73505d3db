// Package ratelimit holds each of many senders to a rate.
package ratelimit

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// remembered is how many of the latest senders are kept. Anyone else's allowance is full again.
const remembered = 16384

// Limiter gives each key an allowance of its own. It is safe for concurrent use.
type Limiter[K comparable] struct {
	perSecond  rate.Limit
	burst      int
	allowances *lru.Cache[K, *rate.Limiter]
}

// New returns a limiter that allows a burst at once, and then some requests each second.
func New[K comparable](perSecond float64, burst int) *Limiter[K] {
	allowances, _ := lru.New[K, *rate.Limiter](remembered) // fails only for a size below 1
	return &Limiter[K]{rate.Limit(perSecond), burst, allowances}
}

// Allow counts a request at a time, and reports whether it is within the key's rate.
func (l *Limiter[K]) Allow(key K, now time.Time) bool {
	allowance, known := l.allowances.Get(key)
	if !known {
		allowance = rate.NewLimiter(l.perSecond, l.burst)
		if earlier, beaten, _ := l.allowances.PeekOrAdd(key, allowance); beaten {
			allowance = earlier
		}
	}
	return allowance.AllowN(now, 1)
}
