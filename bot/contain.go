package bot

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
)

// maxQueueWait is how long a command waits for its turn to write before it is answered with "busy".
const maxQueueWait = 500 * time.Millisecond

// contain runs a command within its deadline, whatever it does.
func (b *Bot) contain(ctx context.Context, group chat.ID, run func(context.Context) (answered, error)) (answered, error) {
	release, err := b.working.Take(group)
	if err != nil {
		return answered{}, err
	}
	ctx, cancel := context.WithTimeout(fair.WithMaxWait(ctx, maxQueueWait), commandDeadline)
	defer cancel()
	type result struct {
		reply answered
		err   error
	}
	done := make(chan result, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- result{err: fmt.Errorf("panic: %v\n%s", cause, debug.Stack())}
			}
			release()
		}()
		reply, err := run(ctx)
		done <- result{reply, err}
	}()
	select {
	case r := <-done:
		return r.reply, r.err
	case <-ctx.Done():
		return answered{}, ctx.Err()
	}
}
