package fakediscord

import (
	"fmt"
	"math"
	"net/http"
	"time"
)

// window holds the times of recent calls. It slides, which is the strictest way
// to read a limit.
type window []time.Time

// take counts a call unless it is over the limit, in which case left is -1. The
// next call is allowed after reset at the latest.
func (w *window) take(limit int, period time.Duration) (left int, reset time.Duration) {
	now := time.Now()
	for len(*w) > 0 && now.Sub((*w)[0]) >= period {
		*w = (*w)[1:]
	}
	if left = limit - len(*w) - 1; left >= 0 {
		*w = append(*w, now)
	}
	return left, period - now.Sub((*w)[0])
}

// limited serves a call within one route's limit, and describes that in headers.
func (s *Server) limited(w *window, limit int, period time.Duration, serve func() response) response {
	if !s.options.RateLimits {
		return serve()
	}
	left, reset := w.take(limit, period)
	if left < 0 {
		s.stats.RouteLimited++
		return tooMany(reset, false)
	}
	res := serve()
	res.header = map[string]string{
		"X-RateLimit-Limit":       fmt.Sprint(limit),
		"X-RateLimit-Remaining":   fmt.Sprint(left),
		"X-RateLimit-Reset-After": fmt.Sprint(secondsUp(reset)),
	}
	return res
}

func tooMany(wait time.Duration, global bool) response {
	return response{
		status: http.StatusTooManyRequests,
		body:   object{"message": "You are being rate limited.", "retry_after": secondsUp(wait), "global": global},
		header: map[string]string{"Retry-After": fmt.Sprint(math.Ceil(wait.Seconds()))},
	}
}

func secondsUp(d time.Duration) float64 { return math.Ceil(d.Seconds()*1000) / 1000 }
