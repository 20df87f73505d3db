package web

import (
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/wordbot/wordbot/bot/chat"
)

// No finger traces ten words a second. The burst takes the moves that were kept during an outage.
const requestsPerSecond, requestBurst = 10, 100

// rates holds each player to a rate. Only the latest are remembered, as anyone else's allowance is full again.
type rates struct {
	players *lru.Cache[allowance, *rate.Limiter]
}

// allowance is counted for each route, so that watching uses up no move.
type allowance struct {
	user  chat.ID
	route string
}

func newRates() *rates {
	players, _ := lru.New[allowance, *rate.Limiter](16384) // fails only for a size below 1
	return &rates{players}
}

func (r *rates) allow(a allowance) bool {
	limiter, known := r.players.Get(a)
	if !known {
		limiter = rate.NewLimiter(requestsPerSecond, requestBurst)
		if raced, ok, _ := r.players.PeekOrAdd(a, limiter); ok {
			limiter = raced
		}
	}
	return limiter.Allow()
}
