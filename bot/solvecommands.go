package bot

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/tag"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// solver answers /ladder or /grid behind the spoiler guard.
func solver(parse func(*lexicon.Lexicon, string) (solve.Request, error)) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		agreed, text, _ := tag.Cut(c.Text, tag.Spoil)
		lookupCtx, cancel := context.WithTimeout(ctx, databasePatience)
		defer cancel()
		dictionary, lookupErr := b.words.For(b.store.Read(lookupCtx, c.Group))
		request, err := parse(dictionary.Lexicon, text)
		if err != nil {
			return chat.Reply{}, err
		}
		var ruling spoiler.Ruling
		if lookupErr == nil {
			ruling, lookupErr = b.guard.CheckSolver(lookupCtx, c.Request, rules.Subject{Ends: request.Ends, Tiles: request.Tiles})
		}
		if reason.IsMistake(lookupErr) || errors.Is(lookupErr, fair.ErrBusy) {
			return chat.Reply{}, lookupErr
		}
		if ruling.Unfinished {
			if agreed != ruling.Daily.ID {
				return b.view.AskToSpoil(*ruling.Daily, c.Command, text), nil
			}
			if err := b.guard.Unrank(ctx, c.Request); err != nil {
				return chat.Reply{}, err
			}
		}
		reply, err := fair.Search(ctx, b.processors, c.Group, request.Answer)
		switch {
		case ruling.Daily != nil:
			return b.view.KeepPrivate(reply, reason.Reason{Code: "spoiler.private", Game: ruling.Daily.Name}), err
		case lookupErr != nil:
			b.options.Log.Warn("a solver answers without the database", "group", c.Group, "error", lookupErr)
			return b.view.KeepPrivate(reply, reason.Reason{Code: "spoiler.unchecked"}), err
		}
		return reply, err
	}
}

func (b *Bot) define(ctx context.Context, c call) (chat.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	dictionary, _ := b.words.For(b.store.Read(ctx, c.Group)) // the base dictionary will do in an outage
	return solve.Define(dictionary.Lexicon, b.meanings, c.Text)
}
