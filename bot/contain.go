package bot

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/wordbot/wordbot/bot/chat"
)

// contain runs a command within its deadline, whatever it does.
func (b *Bot) contain(ctx context.Context, group chat.ID, run func(context.Context) (answered, error)) (answered, error) {
	release, err := b.working.Take(group)
	if err != nil {
		return answered{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, commandDeadline)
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
