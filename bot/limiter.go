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
	users *lru.Cache[sender, *rate.Limiter]
}

// sender has an allowance of its own for looking, so that opening a form uses up no move.
type sender struct {
	user    chat.ID
	looking bool
}

func newLimiter() *limiter {
	users, _ := lru.New[sender, *rate.Limiter](4096) // fails only for a size below 1
	return &limiter{users}
}

func (l *limiter) allow(user sender, now time.Time) bool {
	allowance, known := l.users.Get(user)
	if !known {
		allowance = rate.NewLimiter(commandsPerSecond, commandBurst)
		l.users.Add(user, allowance)
	}
	return allowance.AllowN(now, 1)
}
