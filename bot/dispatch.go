package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/metrics"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

const (
	commandDeadline = 8 * time.Second
	maxAtOnce       = 512
	// databasePatience is how long a reply that can do without the database waits for it.
	databasePatience = time.Second
	// maxBackdated bounds how far a platform's clock or a late delivery can move a guess into the past.
	maxBackdated = 30 * time.Second
)

var errTooFast = errors.New("too many commands from one user")

// Handle implements [chat.Handler].
func (b *Bot) Handle(ctx context.Context, r chat.Request, rights chat.Rights) chat.Reply {
	began, now := time.Now(), b.options.Now()
	if r.Sent.After(now) || r.Sent.IsZero() {
		r.Sent = now
	} else if earliest := now.Add(-maxBackdated); r.Sent.Before(earliest) {
		r.Sent = earliest
	}
	r.Text, r.Name = strings.TrimSpace(r.Text), names.Clean(r.Name)

	found, err := route{command: &command{run: (*Bot).hear}, path: "thread", text: r.Text}, error(nil)
	if r.Source != chat.Said {
		found, err = b.route(r.Command, r.Text)
	}
	var reply chat.Reply
	switch {
	case !b.options.NoRateLimit && !b.limiter.allow(r.User, now):
		err = errTooFast
	case utf8.RuneCountInString(r.Text) > chat.MaxText:
		err = reason.Mistake(reason.Reason{Code: "command.too_long", Limit: chat.MaxText})
	case err == nil:
		reply, err = b.contain(ctx, r.Group, func(ctx context.Context) (chat.Reply, error) { return b.execute(ctx, found, call{r, rights}) })
	}

	outcome := metrics.Answered
	if err != nil {
		reply, outcome = b.explain(err, r, found.path)
	}
	if r.Source == chat.Said {
		reply.Blocks = nil
	}
	reply = b.finish(ctx, r, reply)
	b.metrics.Command(r.Group.Platform(), found.path, outcome, time.Since(began))
	b.options.Log.Debug("command", "group", r.Group, "command", found.path, "outcome", outcome)
	return reply
}

// contain runs a command within its deadline, whatever it does.
func (b *Bot) contain(ctx context.Context, group chat.ID, run func(context.Context) (chat.Reply, error)) (chat.Reply, error) {
	release, err := b.working.Take(group)
	if err != nil {
		return chat.Reply{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, commandDeadline)
	defer cancel()
	type result struct {
		reply chat.Reply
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
		return chat.Reply{}, ctx.Err()
	}
}

func (b *Bot) execute(ctx context.Context, found route, c call) (chat.Reply, error) {
	b.noteUse(ctx, c.Group)
	if found.adminOnly {
		if admin, err := b.isAdmin(ctx, c); err != nil {
			return chat.Reply{}, err
		} else if !admin {
			return chat.Reply{}, reason.Mistake(reason.Reason{Code: "command.admins_only", Detail: c.User.Native()})
		}
	}
	var err error
	if c.Text, err = b.recall(ctx, c.Group, found.text); err != nil {
		return chat.Reply{}, err
	}
	return found.run(b, ctx, c)
}

// finish names a reply's players and fits its buttons, as far as the database answers in time.
func (b *Bot) finish(ctx context.Context, r chat.Request, reply chat.Reply) chat.Reply {
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	return b.shorten(ctx, r, names.Fill(b.store.Read(ctx, r.Group), reply))
}
