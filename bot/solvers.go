package bot

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// solverPatience is how long a solver waits for the database before it answers without it.
const solverPatience = time.Second

// spoilTag marks a request whose sender has agreed to be unranked on a date.
const spoilTag = "spoil"

// solver answers /ladder or /grid behind the spoiler guard.
func solver(parse func(*lexicon.Lexicon, string) (solve.Request, error)) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		agreed, text, _ := say.CutTag(c.Text, spoilTag)
		lookupCtx, cancel := context.WithTimeout(ctx, solverPatience)
		defer cancel()
		view := b.store.Read(lookupCtx, c.Group)
		dictionary, lookupErr := b.words.For(view)
		request, err := parse(dictionary.Lexicon, text)
		if err != nil {
			return chat.Reply{}, err
		}

		subject := game.Subject{Words: request.Ends, Tiles: request.Tiles}
		var threat *daily.Threat
		if lookupErr == nil {
			lookupErr = b.play.Guard(view, dictionary.Lexicon, subject)
		}
		if lookupErr == nil {
			threat, lookupErr = b.daily.Threat(view, c.User, subject)
		}
		if _, duringGame := errors.AsType[*say.MistakeError](lookupErr); duringGame {
			return chat.Reply{}, lookupErr
		}
		if threat != nil && threat.Unfinished {
			if agreed != string(threat.Date) {
				return askToSpoil(*threat, "/"+c.Command, text), nil
			}
			if err := b.daily.Unrank(ctx, c.Request); err != nil {
				return chat.Reply{}, err
			}
		}

		reply, err := request.Answer(ctx)
		switch {
		case threat != nil:
			return keepPrivate(reply, "it touches today's "+threat.Name), err
		case lookupErr != nil:
			b.options.Log.Warn("a solver answers without the database", "group", c.Group, "error", lookupErr)
			return keepPrivate(reply, "Wordbot cannot check just now whether it spoils a puzzle"), err
		}
		return reply, err
	}
}

func askToSpoil(threat daily.Threat, command, text string) chat.Reply {
	return chat.Private(
		say.Text("That would give away today's {}, which you have not finished. If you go on, you are unranked today.", chat.Plain(threat.Name)),
		chat.Buttons{
			{Label: "Play it instead", Command: "/daily " + threat.Tag(), Primary: true},
			{Label: "Show me anyway", Command: command + " " + say.Tag(spoilTag, string(threat.Date)) + " " + text},
		},
	)
}

func keepPrivate(reply chat.Reply, reason string) chat.Reply {
	if reply.Public {
		reply.Blocks = append([]chat.Block{say.Note("Only you can see this, since {}.", chat.Plain(reason))}, reply.Blocks...)
	}
	reply.Public, reply.Replace = false, true
	return reply
}

func (b *Bot) define(ctx context.Context, c call) (chat.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, solverPatience)
	defer cancel()
	dictionary, _ := b.words.For(b.store.Read(ctx, c.Group)) // the base dictionary will do in an outage
	return solve.Define(dictionary.Lexicon, b.meanings, c.Text)
}
