package bot

import (
	"cmp"
	"context"
	"errors"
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

	if r.Source == chat.Messaged && strings.HasPrefix(r.Text, "/") {
		r.Source = chat.Typed
		r.Command, r.Text = chat.SplitCommand(r.Text)
	}
	found, err := b.routeRequest(r)

	var answer answered
	onlyLooks := r.Source == chat.Opening || r.Source == chat.Visited
	switch {
	case !b.options.NoRateLimit && !pacedByPage(found, rights) && !b.limiter.allow(sender{r.User, onlyLooks}, now):
		err = errTooFast
	case utf8.RuneCountInString(r.Text) > chat.MaxText:
		err = reason.Mistake(reason.Reason{Code: "command.too_long", Limit: chat.MaxText})
	default:
		routeErr := err
		answer, err = b.contain(ctx, r.Group, func(ctx context.Context) (answered, error) {
			// A mistake is worded in the group's language too.
			c := call{r, rights, b.noteUse(ctx, r.Group)}
			if routeErr != nil {
				return answered{}, routeErr
			}
			return b.execute(ctx, found, c)
		})
	}

	reply, outcome := answer.Reply, metrics.Answered
	if err != nil {
		reply, outcome = b.explain(err, r, found.path)
		reply.Unanswered = outcome != metrics.Mistake
	}
	// A form or a page that cannot be filled just now stays as it is.
	if r.Source == chat.Said || onlyLooks && err != nil && outcome != metrics.Mistake {
		reply.Blocks = nil
	}
	reply = b.finish(ctx, r, b.keepFollowing(reply, answer.reminder))
	b.metrics.Command(r.Group.Platform(), found.path, outcome, time.Since(began))
	b.options.Log.Debug("command", "group", r.Group, "command", found.path, "outcome", outcome)
	return reply
}

// answered is a command's reply, with the reminder whose group it acted on, if any.
type answered struct {
	chat.Reply
	reminder string
}

func (b *Bot) execute(ctx context.Context, found route, c call) (a answered, err error) {
	if err := checkPageCommand(found, c.rights); err != nil {
		return a, err
	}
	if found.adminOnly {
		if admin, err := b.isAdmin(ctx, c); !admin {
			return a, cmp.Or(err, reason.Mistake(reason.Reason{Code: "command.admins_only", Detail: c.User.Native()}))
		}
	}
	if c.Text, err = b.recall(ctx, c.Group, found.text); err != nil {
		return a, err
	}
	if found.follows != neverFollows {
		if c.Request, a.reminder, err = b.followReminder(ctx, found.follows, c.Request); err != nil {
			return a, err
		}
	}
	if a.Reply, err = found.run(b, ctx, c); err == nil {
		a.Reply = b.offerPage(ctx, c, a)
	}
	return a, err
}

// finish names a reply's players and fits its buttons, as far as the database answers in time.
func (b *Bot) finish(ctx context.Context, r chat.Request, reply chat.Reply) chat.Reply {
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	return b.shorten(ctx, r, names.Fill(b.store.Read(ctx, r.Group), reply))
}
