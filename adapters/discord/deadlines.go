package discord

import (
	"time"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
)

// deadlines are the times in which an interaction has to be answered. Tests change them.
type deadlines struct {
	// firstResponse is how long Discord waits for a callback.
	firstResponse time.Duration
	// patience is how long a reply may take before its interaction is acknowledged without it.
	patience time.Duration
	// transit is how long an interaction may be held up on its way, and still be worked on before it is acknowledged.
	transit time.Duration
	// lookup is how long a command may wait for Discord to tell it something.
	lookup time.Duration
	// late is how long each call after the first response may take, with its retries.
	late time.Duration
}

func (o Options) deadlines() deadlines {
	return deadlines{
		firstResponse: 3*time.Second + o.Leeway,
		patience:      inflight.Patience + o.Leeway,
		transit:       maxTransit + o.Leeway,
		lookup:        2*time.Second + o.Leeway,
		late:          10*time.Second + o.Leeway,
	}
}
