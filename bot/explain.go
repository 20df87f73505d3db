package bot

import (
	"crypto/rand"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/metrics"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// explain is the one place that tells a player's mistakes from the bot's own faults.
func (b *Bot) explain(err error, r chat.Request, command string) (chat.Reply, metrics.Outcome) {
	// A mistake may quote the player, and must not repeat a slur.
	if words.HasOffensive(b.baseWords(r.Group), quoted(err)) {
		err = reason.Offensive()
	}
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return b.view(r.Group).Mistake(mistake.Reason), metrics.Mistake
	}
	if fixable, ok := errors.AsType[*solve.FixableError](err); ok {
		return b.view(r.Group).FixableMistake("/"+command, fixable), metrics.Mistake
	}
	if bad, ok := errors.AsType[*lexicon.InputError](err); ok {
		if r.Source == chat.Messaged {
			command = "guess"
		}
		return b.view(r.Group).InputMistake("/"+command, bad), metrics.Mistake
	}
	switch {
	case errors.Is(err, fair.ErrBusy):
		return b.view(r.Group).Say(reason.Reason{Code: "command.busy"}), metrics.Busy
	case errors.Is(err, errTooFast):
		return b.view(r.Group).Say(reason.Reason{Code: "command.too_fast"}), metrics.Limited
	}
	reference := rand.Text()[:8]
	b.options.Log.Error("a command failed", "reference", reference, "group", r.Group, "command", command, "error", err)
	return b.view(r.Group).Apology(reference), metrics.Failed
}

// quoted returns the player's own text that a mistake would show.
func quoted(err error) string {
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return mistake.Typed + " " + mistake.Fix
	}
	if bad, ok := errors.AsType[*lexicon.InputError](err); ok {
		// The piece at fault may be a row of spaced letters.
		return strings.Join([]string{bad.Piece, strings.Join(strings.Fields(bad.Piece), ""), bad.Example}, " ")
	}
	return ""
}
