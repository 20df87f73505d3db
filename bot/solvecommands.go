package bot

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/tag"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// solver answers /ladder or /grid behind the spoiler guard.
func solver(parse func(*lexicon.Lexicon, string) (solve.Request, error)) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		agreed, text, _ := tag.Cut(c.Text, tag.Spoil)
		lex, lookupErr := b.dictionary(ctx, c)
		var request solve.Request
		solution, err := fair.SearchText(ctx, b.processors, c.Group, text, func(ctx context.Context) (_ solve.Solution, err error) {
			if request, err = parse(lex, text); err != nil {
				return nil, err
			}
			return request.Solve(ctx)
		})
		if err != nil {
			return chat.Reply{}, err
		}

		var ruling spoiler.Ruling
		if lookupErr == nil {
			ruling, lookupErr = b.checkSolver(ctx, c.Request, solution)
		}
		switch {
		case reason.IsMistake(lookupErr) || errors.Is(lookupErr, fair.ErrBusy):
			return chat.Reply{}, lookupErr
		case ruling.Unfinished != nil && agreed != ruling.Unfinished[0].ID:
			return b.view(c.Group).AskToSpoil(ruling.Unfinished[0], c.Command, text), nil
		case ruling.Unfinished != nil:
			err = b.guard.Unrank(ctx, c.Request, ruling.Unfinished)
		}
		reply := b.view(c.Group).Solution(solution, request.Paging)
		switch {
		case ruling.Touched != nil && ruling.Touched[0].Mode == round.Challenge:
			return b.view(c.Group).KeepPrivate(reply, reason.Reason{Code: "spoiler.private_challenge"}), err
		case ruling.Touched != nil:
			return b.view(c.Group).KeepPrivate(reply, reason.Reason{Code: "spoiler.private", Game: ruling.Touched[0].Name}), err
		case lookupErr != nil:
			b.options.Log.Warn("a solver answers without the database", "group", c.Group, "error", lookupErr)
			return b.view(c.Group).KeepPrivate(reply, reason.Reason{Code: "spoiler.unchecked"}), nil
		}
		return reply, nil
	}
}

// dictionary returns a group's dictionary, or with an error that of its language, which will do in an outage.
func (b *Bot) dictionary(ctx context.Context, c call) (*lexicon.Lexicon, error) {
	base := b.baseWords(c.Group)
	if c.unreachable != nil {
		return base, c.unreachable
	}
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	dictionary, err := b.words.For(b.store.Read(ctx, c.Group))
	return cmp.Or(dictionary.Lexicon, base), err
}

func (b *Bot) checkSolver(ctx context.Context, r chat.Request, solution solve.Solution) (spoiler.Ruling, error) {
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	return b.guard.CheckSolver(ctx, r, solution.Subject())
}

func (b *Bot) define(ctx context.Context, c call) (chat.Reply, error) {
	lex, _ := b.dictionary(ctx, c)
	definition, err := solve.Define(lex, b.meanings, c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	return b.view(c.Group).Definition(definition.WithFreeDict(b.freeDict)), nil
}
