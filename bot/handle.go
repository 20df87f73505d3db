package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/command"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/metrics"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	// maxBackdated bounds how far a platform's clock or a late delivery can move a guess into the past.
	maxBackdated = 30 * time.Second
	// languagePatience is how long a refusal waits to learn its group's language.
	languagePatience = 200 * time.Millisecond
)

// Handle implements [chat.Handler].
func (b *Bot) Handle(ctx context.Context, r chat.Request, rights chat.Rights) chat.Reply {
	b.uptime.Check(ctx)
	began, now := time.Now(), b.options.Now()
	if r.Sent.After(now) || r.Sent.IsZero() {
		r.Sent = now
	} else if earliest := now.Add(-maxBackdated); r.Sent.Before(earliest) {
		r.Sent = earliest
	}
	call := b.commands.Table.Route(r, rights)
	answer, err := command.Answer{}, errTooFast
	if b.admission.withinRate(call, now) {
		answer, err = b.admission.run(ctx, r.Group.Home(), func(ctx context.Context) (command.Answer, error) { return b.commands.Answer(ctx, call) })
	}
	reply, outcome := answer.Reply, metrics.Answered
	if answer.Mistake {
		outcome = metrics.Mistake
	} else if err != nil {
		reply, outcome = b.refuse(ctx, call, err)
		reply.Unanswered = true
	}
	// A form or a page that cannot be filled just now stays as it is.
	if r.Source == chat.Said || err != nil && onlyLooks(r) {
		reply.Blocks = nil
	}
	b.metrics.Command(r.Group.Platform(), call.Path, outcome, time.Since(began))
	b.options.Log.Debug("command", "group", r.Group, "command", call.Path, "outcome", outcome)
	return reply
}

func onlyLooks(r chat.Request) bool { return r.Source == chat.Opening || r.Source == chat.Visited }

// refuse words the reply to a call that was turned away or that failed. A failure is logged, with a reference that the player sees too.
func (b *Bot) refuse(ctx context.Context, call command.Call, err error) (chat.Reply, metrics.Outcome) {
	v := b.commands.View.In(b.LanguageOf(ctx, call.Place()))
	switch {
	case errors.Is(err, fair.ErrBusy):
		return v.Say(reason.Reason{Code: "command.busy"}), metrics.Busy
	case errors.Is(err, errTooFast):
		return v.Say(reason.Reason{Code: "command.too_fast"}), metrics.Limited
	}
	reference := rand.Text()[:8]
	b.options.Log.Error("a command failed", "reference", reference, "group", call.Group, "command", call.Path, "error", err)
	return v.Apology(reference), metrics.Failed
}

// LanguageOf implements [chat.Handler].
func (b *Bot) LanguageOf(ctx context.Context, at chat.Place) string {
	ctx, cancel := context.WithTimeout(ctx, languagePatience+b.options.Leeway)
	defer cancel()
	sc, _ := b.commands.Daily.Scopes.ReadIn(ctx, at, "", "") // with an error it has the default language
	return sc.Language()
}

// Commands returns the command table in English, as adapters need it.
func Commands() []chat.Command { return command.NewTable(games.Rules()).Declare("") }

// Commands implements [chat.Handler].
func (b *Bot) Commands() []chat.Command { return b.CommandsIn("") }

// CommandsIn implements [chat.Handler].
func (b *Bot) CommandsIn(language string) []chat.Command { return b.commands.Table.Declare(language) }

// Languages implements [chat.Handler].
func (b *Bot) Languages() []string { return text.Languages() }

// Complete implements [chat.Handler].
func (b *Bot) Complete(typing chat.Completion) []string { return b.commands.Table.Complete(typing) }
