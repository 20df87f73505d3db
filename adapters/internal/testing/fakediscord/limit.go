package fakediscord

import (
	"fmt"
	"math"
	"net/http"
	"time"
)

// limited serves a call within its route's limit in its channel, and describes that in headers.
func (s *Server) limited(c *call, limit int, period time.Duration, serve func() response) response {
	if !s.options.RateLimits {
		return serve()
	}
	left, reset := s.recent.Take(c.Pattern+c.channel.id, limit, period)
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
