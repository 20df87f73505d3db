package page

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const (
	// readGap lets a burst of moves share one reading of a page.
	readGap = 100 * time.Millisecond
	// ownDelay is time for the page that made a move to ask for itself, so that it is read only once.
	ownDelay  = 150 * time.Millisecond
	calmDelay = time.Second
	// An idle page is read about this often, for what nothing announces, such as a player who has left a server.
	recheckEvery = 5 * time.Minute
)

// watcher implements [chat.Watcher].
type watcher struct {
	feed                *Feed
	visitor             chat.Visitor
	home, group, player store.Key
	release             func()
	stale               chan struct{}

	// The feed's lock guards the rest.
	round   store.Key
	playing bool
	readAt  time.Time
	// Each is when the page is due to be read, or zero. Only staleAt is by the bot's clock.
	promptAt, calmAt, staleAt time.Time
}

func (w *watcher) Stale() <-chan struct{} { return w.stale }

func (w *watcher) Close() { w.feed.remove(w) }

func (w *watcher) Reading(round string) {
	w.feed.mu.Lock()
	defer w.feed.mu.Unlock()
	_, id, _ := strings.Cut(round, ":") // a round is named by a tag, such as #game:ID
	w.round, w.playing, w.readAt = store.KeyOf(id), false, time.Now()
	w.promptAt, w.calmAt, w.staleAt = time.Time{}, time.Time{}, w.feed.now().Add(recheckEvery-rand.N(recheckEvery/5))
	select {
	case <-w.stale:
	default:
	}
}

func (w *watcher) Shown(playing bool, staleAt time.Time) {
	w.feed.mu.Lock()
	defer w.feed.mu.Unlock()
	w.staleAt = earliest(earliest(w.staleAt, staleAt), w.visitor.Ends)
	w.playing = playing
	if playing {
		w.calmAt = time.Time{}
	}
}

func (w *watcher) Failed() {
	w.feed.mu.Lock()
	defer w.feed.mu.Unlock()
	w.promptAt = time.Now().Add(time.Second/2 + rand.N(2*time.Second))
}

func (w *watcher) note(c store.Change, now time.Time) {
	ofGroup := c.Player == 0 && c.Round == 0 && (c.Group == w.group || c.Group == c.Home)
	switch {
	case ofGroup, c.Round != 0 && c.Round == w.round:
		w.promptAt = earliest(w.promptAt, w.readAt.Add(readGap))
	case c.Player == w.player:
		w.promptAt = earliest(w.promptAt, now.Add(ownDelay))
	case c.Group == w.group && !w.playing:
		w.calmAt = earliest(w.calmAt, now.Add(calmDelay))
	}
}

func (w *watcher) wake() {
	w.promptAt, w.calmAt, w.staleAt = time.Time{}, time.Time{}, time.Time{}
	select {
	case w.stale <- struct{}{}:
	default:
	}
}

// earliest takes the zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
