package trial

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordbot/wordbot/bot/sleep"
)

// run is to a trial what testing.T is to a test. A failure ends its goroutine at once,
// so another goroutine that may fail needs a [run.part] of its own.
type run struct {
	Options
	*Report
	over     chan struct{}
	cleaning *sync.WaitGroup
	ctx      context.Context
	failure  error
	site     *site // nil over the sockets
}

// part does some work and returns its failure, if any. That failure does not end r.
func (r *run) part(ctx context.Context, work func(*run)) error {
	own := &run{Options: r.Options, Report: r.Report, over: r.over, cleaning: r.cleaning, ctx: ctx, site: r.site}
	var running sync.WaitGroup
	running.Go(func() { work(own) })
	running.Wait()
	return own.failure
}

// sideBySide does n pieces of work, so many at a time. When all are over, it fails if any did.
func (r *run) sideBySide(n, atOnce int, work func(r *run, i int)) {
	var parts errgroup.Group
	parts.SetLimit(atOnce)
	for i := range n {
		parts.Go(func() error { return r.part(r.ctx, func(r *run) { work(r, i) }) })
	}
	r.must(parts.Wait())
}

func (r *run) must(err error) {
	if err != nil {
		r.failure = err
		runtime.Goexit()
	}
}

func (r *run) fail(format string, args ...any) { r.must(fmt.Errorf(format, args...)) }

// sleep fails if the run's time is up first.
func (r *run) sleep(d time.Duration) {
	sleep.For(r.ctx, d)
	r.must(r.ctx.Err())
}

// cleanup has f called when the whole trial is over.
func (r *run) cleanup(f func()) {
	r.cleaning.Go(func() {
		<-r.over
		f()
	})
}
