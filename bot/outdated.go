package bot

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/sleep"
)

const formatPoll = time.Second

// whileCurrent calls run, and ends its context with an error if a later release migrates
// the database. The store refuses every write from the migration on.
func (b *Bot) whileCurrent(ctx context.Context, run func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	var watching sync.WaitGroup
	var outdated error
	watching.Go(func() {
		for sleep.For(ctx, formatPoll) {
			if err := b.store.CheckFormat(ctx); errors.Is(err, store.ErrNewer) {
				outdated = fmt.Errorf("this process has stopped, and must be upgraded: %w", err)
				b.options.Log.Error("stopping, since this release is too old for the database", "error", err)
				stop()
			}
		}
	})
	err := run(ctx)
	stop()
	watching.Wait()
	return errors.Join(err, outdated)
}
