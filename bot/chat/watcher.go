package chat

import "time"

// Watcher says when an open page may be out of date. One goroutine uses it: that calls
// Reading, makes a [Watching] request, and calls Shown or Failed. No change from Reading on is missed.
type Watcher interface {
	// Stale receives when the page is to be read again. Changes that come meanwhile count as one.
	Stale() <-chan struct{}
	// Reading takes the request's Text.
	Reading(round string)
	// Shown takes whether the player can guess, when others' private play is not shown, and the [Reply.StaleAt].
	Shown(playing bool, staleAt time.Time)
	// Failed asks for another try soon.
	Failed()
	// Close must be called once.
	Close()
}
