package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/command"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/ratelimit"
)

const (
	commandDeadline = 8 * time.Second
	// No typist keeps up three commands a second, even in a hunt.
	commandsPerSecond, commandBurst = 3, 30
	// maxInHand bounds the memory of the commands that wait or run.
	maxInHand = 512
	// maxWait is how long a command may be queued before it gets "busy". It may spend two thirds of
	// that at the gate, and the rest waiting for its game, for a search or for the writer.
	maxWait = 600 * time.Millisecond
)

var errTooFast = errors.New("too many commands from one user")

// admission decides which commands run, and when.
type admission struct {
	rates  *ratelimit.Limiter[allowance]
	inHand *fair.Quota
	gate   *fair.Gate
	// scripted lifts the limits on rate and on waiting.
	scripted bool
	leeway   time.Duration
}

// allowance is counted apart for looking, so that opening a form uses up no move.
type allowance struct {
	user    chat.ID
	looking bool
}

func newAdmission(o Options) admission {
	return admission{ratelimit.New[allowance](commandsPerSecond, commandBurst), fair.NewQuota(maxInHand), fair.NewGate(runtime.GOMAXPROCS(0)), o.Scripted, o.Leeway}
}

// withinRate counts a call against its sender's rate.
func (a admission) withinRate(call command.Call, now time.Time) bool {
	// A finger is faster than a typist, so these are left to the page's own, higher limit.
	pacedByPage := call.OnPage() && (call.Path == "guess" || call.Path == "watch")
	return a.scripted || pacedByPage || a.rates.Allow(allowance{call.User, onlyLooks(call.Request)}, now)
}

// run waits for a command's turn and runs it. It returns by the command's deadline,
// even if the command is stuck, and turns a panic into an error.
func (a admission) run(ctx context.Context, group chat.ID, answer func(context.Context) (command.Answer, error)) (command.Answer, error) {
	release, err := a.inHand.Take(group)
	if err != nil {
		return command.Answer{}, err
	}
	patience, queuedAt := maxWait, time.Now()
	if a.scripted {
		patience = commandDeadline
	}
	patience += a.leeway
	leave, err := a.gate.Enter(ctx, group, patience*2/3)
	if err != nil {
		release()
		return command.Answer{}, err
	}
	defer leave()
	ctx, cancel := context.WithTimeout(fair.WithMaxWait(ctx, patience-time.Since(queuedAt)), commandDeadline+a.leeway)
	defer cancel()

	type result struct {
		command.Answer
		err error
	}
	done := make(chan result, 1)
	go func() {
		var r result
		defer func() {
			if cause := recover(); cause != nil {
				r.err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
			release()
			done <- r
		}()
		r.Answer, r.err = answer(ctx)
	}()
	select {
	case r := <-done:
		return r.Answer, r.err
	case <-ctx.Done():
		return command.Answer{}, ctx.Err()
	}
}
