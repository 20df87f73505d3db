package fair

import (
	"context"
	"time"
)

type maxWaitKey struct{}

// WithMaxWait marks work that somebody is waiting for, and that is better refused than late.
// A queue that holds it for longer than d gives [ErrBusy]. Other work waits until its context ends.
func WithMaxWait(ctx context.Context, d time.Duration) context.Context {
	return context.WithValue(ctx, maxWaitKey{}, d)
}

// Waiting returns the context for one wait in a queue. Its [context.Cause] is
// [ErrBusy] if the wait has outlasted what [WithMaxWait] allows.
func Waiting(ctx context.Context) (context.Context, context.CancelFunc) {
	if d, limited := ctx.Value(maxWaitKey{}).(time.Duration); limited {
		return context.WithTimeoutCause(ctx, d, ErrBusy)
	}
	return ctx, func() {}
}

// WithoutMaxWait undoes [WithMaxWait], for work that must not be left half done.
func WithoutMaxWait(ctx context.Context) context.Context {
	return context.WithValue(ctx, maxWaitKey{}, nil)
}
