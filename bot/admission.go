package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/command"
	"github.com/wordbot/wordbot/bot/internal/fair"
)

const (
	commandDeadline = 8 * time.Second
	// maxQueued is how long a command waits in any one queue before it gets "busy".
	maxQueued = 500 * time.Millisecond
	maxAtOnce = 512
)

var errTooFast = errors.New("too many commands from one user")

// admit answers a call, unless its sender is too fast or the bot too busy.
func (b *Bot) admit(ctx context.Context, call command.Call) (command.Answer, error) {
	// A finger is faster than a typist, so these are left to the page's own, higher limit.
	pacedByPage := call.OnPage() && (call.Path == "guess" || call.Path == "watch")
	if !b.options.NoRateLimit && !pacedByPage && !b.limiter.allow(sender{call.User, onlyLooks(call.Request)}, b.options.Now()) {
		return command.Answer{}, errTooFast
	}
	return b.contain(ctx, call.Group, func(ctx context.Context) (command.Answer, error) { return b.commands.Answer(ctx, call) })
}

// contain runs a command within its deadline, whatever it does.
func (b *Bot) contain(ctx context.Context, group chat.ID, run func(context.Context) (command.Answer, error)) (command.Answer, error) {
	release, err := b.working.Take(group)
	if err != nil {
		return command.Answer{}, err
	}
	ctx, cancel := context.WithTimeout(fair.WithMaxWait(ctx, maxQueued), commandDeadline)
	defer cancel()
	type result struct {
		reply command.Answer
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
		return command.Answer{}, ctx.Err()
	}
}
