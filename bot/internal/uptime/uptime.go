// Package uptime keeps the record of when the bot has been up, and by that record
// watches the clock. A clock that jumps ahead cannot be told from a long stop, so play
// follows it at once, and only erasing and crowning wait to see whether it comes back.
package uptime

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	// The longest gaps that raise no doubt. That between two runs allows for a month away.
	likelyStop, likelyPause = 36 * 24 * time.Hour, 24 * time.Hour
	// The clock is steady while two looks at it differ by less than recordEvery.
	lookEvery, recordEvery = time.Second, time.Minute
)

// Watch is safe for concurrent use. Until [Watch.Start] it believes the clock and records nothing.
type Watch struct {
	Store *store.Store
	Now   func() time.Time
	Log   *slog.Logger

	recording singleflight.Group

	mu               sync.Mutex
	started          bool
	looked, recorded time.Time
	clock            store.Clock
}

// now leaves out the monotonic reading, which would hide a jump.
func (w *Watch) now() time.Time { return w.Now().Round(0) }

// Start compares the clock with the record. It must return before any other work begins.
func (w *Watch) Start(ctx context.Context) {
	w.mu.Lock()
	w.started = true
	w.mu.Unlock()
	<-w.record(ctx)
}

// Run keeps the record until ctx ends.
func (w *Watch) Run(ctx context.Context) {
	for sleep.For(ctx, lookEvery) {
		if steady, due := w.look(); !steady || due {
			<-w.record(ctx)
		}
	}
}

// Check comes before work that reads the clock. Only if that has jumped does it use the database, and wait a moment for it.
func (w *Watch) Check(ctx context.Context) {
	if steady, _ := w.look(); !steady {
		select {
		case <-w.record(ctx):
		case <-time.After(lookEvery):
		}
	}
}

func (w *Watch) look() (steady, recordDue bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := w.now()
	if steady = w.isSteady(now); steady {
		w.looked = now
	}
	return steady, now.Sub(w.recorded) >= recordEvery
}

func (w *Watch) isSteady(now time.Time) bool {
	return !w.started || now.Sub(w.looked).Abs() < recordEvery
}

func (w *Watch) record(ctx context.Context) <-chan singleflight.Result {
	return w.recording.DoChan("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordEvery)
		defer cancel()
		if err := w.observe(ctx); err != nil {
			w.Log.Debug("the time could not be recorded", "error", err)
		}
		return nil, nil
	})
}

func (w *Watch) observe(ctx context.Context) error {
	w.mu.Lock()
	r := store.Reading{Now: w.now(), Before: w.looked, Likely: likelyStop}
	if !w.recorded.IsZero() && r.Now.Sub(r.Before) > likelyPause {
		r.Likely = likelyPause
	}
	w.mu.Unlock()
	clock, rewound, err := w.Store.ObserveClock(ctx, r)
	if err != nil {
		return err
	}
	err = w.Store.LoadOutages(ctx)
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case rewound:
		w.Log.Warn("the clock is back from a jump, and what was dated ahead has been put right", "from", clock.Seen)
	case clock.DoubtUntil.After(r.Now) && clock.DoubtUntil.UnixMilli() != w.clock.DoubtUntil.UnixMilli():
		w.Log.Warn("the clock has jumped ahead, or the bot was off for long, so erasing and crowning wait", "from", clock.Sure, "until", clock.DoubtUntil)
	case clock.Seen.Sub(r.Now) > time.Hour && !w.isSteady(r.Now):
		w.Log.Warn("the clock is behind a time at which the bot has run", "seen", clock.Seen)
	}
	w.clock, w.looked, w.recorded = clock, r.Now, r.Now
	return err
}

// Trust says how far the clock is believed.
type Trust struct {
	// Sure is the latest time that has certainly come.
	Sure time.Time
	// AskAgain is set while the clock is in doubt.
	AskAgain time.Time
	// Resumed is where the last unlikely jump led, or zero.
	Resumed time.Time
}

// Trust answers from memory, for a time that was just read from the clock.
func (w *Watch) Trust(now time.Time) Trust {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch c := w.clock; {
	case now.Before(c.DoubtUntil) && now.After(c.Sure):
		return Trust{Sure: c.Sure, AskAgain: c.DoubtUntil}
	case w.started && now.Round(0).Sub(w.looked) >= recordEvery:
		return Trust{Sure: w.looked, AskAgain: now.Add(recordEvery)} // the jump is not recorded yet
	case c.DoubtUntil.IsZero():
		return Trust{Sure: now}
	default:
		return Trust{Sure: now, Resumed: c.DoubtUntil.Add(-store.DoubtLength)}
	}
}

// Attend records that the bot is connected to a platform, until ctx ends.
func (w *Watch) Attend(ctx context.Context, p chat.Platform) {
	for going := true; going; going = sleep.For(ctx, recordEvery) {
		if err := w.MarkUp(ctx, p); err != nil {
			w.Log.Debug("the uptime could not be recorded", "platform", p, "error", err)
		}
	}
}

// MarkUp records that the bot is connected to a platform now.
func (w *Watch) MarkUp(ctx context.Context, p chat.Platform) error {
	w.Check(ctx)
	return errors.Join(w.Store.MarkUp(ctx, p, w.now()), w.Store.LoadOutages(ctx))
}
