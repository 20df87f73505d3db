package page

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	maxPages, maxPagesOfPlayer = 8192, 8
	// A group's pages are read again no faster than this, however many are open.
	promptPerSecond, promptBurst = 400, 40
	// Pages that only mention what others have played can wait. All groups share one pace
	// for them, so that they never take the processors from moves, and a group may have a fifth of it.
	calmPerSecond, calmGroupPerSecond, calmBurst = 10, 2, 4
	tick                                         = 20 * time.Millisecond
)

// Feed tells the pages that are open on this process when to be read again. It is safe for concurrent use.
type Feed struct {
	listen func(context.Context)
	now    func() time.Time
	places *fair.Quota
	calm   *rate.Limiter

	mu sync.Mutex
	// audiences is by server or workspace, so it takes in their clubs.
	audiences map[store.Key]*audience
	ofPlayer  map[chat.ID]int
	// stop ends the work that runs while any page is open.
	stop context.CancelFunc
}

type audience struct {
	pages        map[*watcher]bool
	prompt, calm *rate.Limiter
}

// NewFeed returns a feed that runs listen while any page is open.
func NewFeed(listen func(context.Context), now func() time.Time) *Feed {
	return &Feed{
		listen: listen, now: now, places: fair.NewQuota(maxPages), calm: rate.NewLimiter(calmPerSecond, calmBurst),
		audiences: map[store.Key]*audience{}, ofPlayer: map[chat.ID]int{},
	}
}

// Watch implements [chat.PageHost].
func (f *Feed) Watch(v chat.Visitor) (chat.Watcher, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.ofPlayer[v.User] >= maxPagesOfPlayer {
		return nil, false
	}
	release, err := f.places.Take(v.Group.Home())
	if err != nil {
		return nil, false
	}
	if len(f.audiences) == 0 {
		var ctx context.Context
		ctx, f.stop = context.WithCancel(context.Background())
		go f.listen(ctx)
		go func() {
			for sleep.For(ctx, tick) {
				f.wakeDue()
			}
		}()
	}
	w := &watcher{
		feed: f, visitor: v, release: release, stale: make(chan struct{}, 1),
		home: store.KeyOf(v.Group.Home()), group: store.KeyOf(v.Group), player: store.KeyOf(v.User),
	}
	if f.audiences[w.home] == nil {
		f.audiences[w.home] = &audience{map[*watcher]bool{}, rate.NewLimiter(promptPerSecond, promptBurst), rate.NewLimiter(calmGroupPerSecond, calmBurst)}
	}
	f.audiences[w.home].pages[w] = true
	f.ofPlayer[v.User]++
	return w, true
}

func (f *Feed) remove(w *watcher) {
	f.mu.Lock()
	defer f.mu.Unlock()
	w.release()
	f.ofPlayer[w.visitor.User]--
	if f.ofPlayer[w.visitor.User] == 0 {
		delete(f.ofPlayer, w.visitor.User)
	}
	pages := f.audiences[w.home].pages
	delete(pages, w)
	if len(pages) == 0 {
		delete(f.audiences, w.home)
	}
	if len(f.audiences) == 0 {
		f.stop()
	}
}

// Note marks the pages that a change may show on. It waits for none of them.
func (f *Feed) Note(c store.Change) {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := time.Now()
	note := func(a *audience) {
		for w := range a.pages {
			w.note(c, now)
		}
	}
	if c == (store.Change{}) {
		for _, a := range f.audiences {
			note(a)
		}
	} else if a := f.audiences[c.Home]; a != nil {
		note(a)
	}
}

// wakeDue wakes as many of the pages that are due as each group's pace allows.
func (f *Feed) wakeDue() {
	f.mu.Lock()
	defer f.mu.Unlock()
	now, clock := time.Now(), f.now()
	// The maps' random order shares the calm pace between groups and pages.
	for _, a := range f.audiences {
		for w := range a.pages {
			prompt := passed(w.promptAt, now) || passed(w.staleAt, clock)
			if prompt && a.prompt.AllowN(now, 1) || passed(w.calmAt, now) && f.calm.TokensAt(now) >= 1 && a.calm.AllowN(now, 1) && f.calm.AllowN(now, 1) {
				w.wake()
			}
		}
	}
}

func passed(due, now time.Time) bool { return !due.IsZero() && !due.After(now) }
