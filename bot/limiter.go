package bot

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/wordbot/wordbot/bot/chat"
)

// No typist keeps up three commands a second, even in a hunt.
const commandsPerSecond, commandBurst = 3, 30

// limiter holds each user to a rate. Only the latest users are remembered, as
// anyone else's allowance is full again.
type limiter struct {
	users *lru.Cache[chat.ID, *rate.Limiter]
}

func newLimiter() *limiter {
	users, _ := lru.New[chat.ID, *rate.Limiter](4096) // fails only for a size below 1
	return &limiter{users}
}

func (l *limiter) allow(user chat.ID, now time.Time) bool {
	allowance, known := l.users.Get(user)
	if !known {
		allowance = rate.NewLimiter(commandsPerSecond, commandBurst)
		l.users.Add(user, allowance)
	}
	return allowance.AllowN(now, 1)
}
