package check

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// Log records what a correct bot would not have done. It is safe for concurrent use.
type Log struct {
	mu         sync.Mutex
	violations []string
}

// Violate adds to the log.
func (l *Log) Violate(format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.violations) < 100 {
		l.violations = append(l.violations, fmt.Sprintf(format, args...))
	}
}

// Violations returns the first hundred.
func (l *Log) Violations() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.violations)
}

// Windows holds the times of recent calls under each rate limit. A window slides,
// which is the strictest way to read a limit.
type Windows map[string][]time.Time

// Take counts a call unless it is over the limit, in which case left is -1. The
// next call is allowed after reset at the latest.
func (w Windows) Take(key string, limit int, period time.Duration) (left int, reset time.Duration) {
	now := time.Now()
	w[key] = slices.DeleteFunc(w[key], func(at time.Time) bool { return now.Sub(at) >= period })
	left = limit - len(w[key]) - 1
	if left >= 0 {
		w[key] = append(w[key], now)
	}
	return left, period - now.Sub(w[key][0])
}
