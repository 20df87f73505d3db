package bot

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

const pruneEvery, pruneRetry = time.Hour, time.Minute

// Run runs the adapters, and each one's timed work while it is connected. When
// ctx ends it finishes the work in hand and returns nil. It also returns once no
// adapter is left running, with the errors that stopped them. A token that does not
// belong with the database stops them all.
func (b *Bot) Run(ctx context.Context) error { return b.whileCurrent(ctx, b.run) }

func (b *Bot) run(ctx context.Context) error {
	b.uptime.Start(ctx)
	running, stop := context.WithCancel(ctx)
	var background, platforms sync.WaitGroup
	background.Go(func() { b.prune(running) })
	background.Go(func() { b.uptime.Run(running) })

	failures := make(chan error, len(b.connections))
	for _, c := range b.connections {
		platforms.Go(func() {
			err := b.runPlatform(running, c)
			if IsMismatch(err) {
				stop()
			}
			failures <- err
		})
	}
	platforms.Wait()
	stop()
	background.Wait()

	var err error
	for range b.connections {
		err = errors.Join(err, <-failures)
	}
	if ctx.Err() != nil {
		return nil //nolint:nilerr // a platform that failed earlier was reported then
	}
	return err
}

func (b *Bot) runPlatform(ctx context.Context, c *connection) error {
	err := b.awaitApplication(ctx, c.adapter)
	if ctx.Err() != nil && !IsMismatch(err) {
		return nil
	}
	if err == nil {
		err = b.serve(ctx, c)
	}
	if err = b.noteUninstall(ctx, c.adapter, err); err != nil {
		b.options.Log.Error("a platform has stopped", "platform", c.adapter.Platform(), "error", err)
	}
	return err
}

func (b *Bot) serve(ctx context.Context, c *connection) error {
	platform := c.adapter.Platform()
	serving, stop := context.WithCancel(ctx)
	var work sync.WaitGroup
	work.Go(func() { b.fleet.Join(serving, platform) })
	work.Go(func() {
		c.whileUp(serving, func(ctx context.Context) {
			if !b.options.Occasional {
				work.Go(func() { b.uptime.Attend(ctx, platform) })
			}
			b.timer.Serve(ctx, platform)
		})
	})

	err := c.adapter.Run(ctx, b)
	b.Notice(ctx, chat.Connection{Platform: platform})
	stop()
	work.Wait()
	return err
}

func (b *Bot) prune(ctx context.Context) {
	for wait := time.Duration(0); wait == 0 || sleep.For(ctx, wait); {
		wait = pruneEvery
		// It is brief, and a process that stops at once must still get to erase what is due.
		pruneCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commandDeadline+b.options.Leeway)
		if err := b.eraseOld(pruneCtx); err != nil {
			b.options.Log.Warn("old data is still to be erased", "error", err)
			wait = pruneRetry
		}
		cancel()
	}
}
