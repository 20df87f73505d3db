package bot

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/say"
)

// move sends a move to the game or the daily that it is meant for.
func move(verb game.Verb) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		r := c.Request
		if id, text, tagged := say.CutTag(c.Text, play.TagName); tagged {
			r.Text = text
			return b.play.Move(ctx, r, id, verb)
		}
		if value, text, tagged := say.CutTag(c.Text, daily.TagName); tagged {
			target, err := daily.ParseTarget(value)
			if err != nil {
				return chat.Reply{}, err
			}
			r.Text = text
			return b.daily.Move(ctx, r, target, verb)
		}
		return b.untaggedMove(ctx, r, verb)
	}
}

func (b *Bot) untaggedMove(ctx context.Context, r chat.Request, verb game.Verb) (chat.Reply, error) {
	nearby, err := b.play.Nearby(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if nearby != nil && nearby.Joined {
		return b.play.Move(ctx, r, nearby.ID, verb)
	}
	focus, err := b.daily.Focus(ctx, r)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case nearby != nil && focus != nil && focus.Underway:
		if _, err := game.NewAction(b.options.Lexicon, r, verb); err != nil {
			return chat.Reply{}, err
		}
		return askWhich(*nearby, focus.Target, verb, r.Text), nil
	case nearby != nil:
		return b.play.Move(ctx, r, nearby.ID, verb)
	case focus != nil:
		return b.daily.Move(ctx, r, focus.Target, verb)
	}
	return chat.Reply{}, say.Mistake("You are not playing anything here. {} opens today's puzzles, and {} starts a game for the channel.",
		chat.Usage("/daily"), chat.Usage("/play"))
}

func askWhich(nearby play.Nearby, target daily.Target, verb game.Verb, text string) chat.Reply {
	command := func(tag string) string { return strings.TrimSpace(verb.Command(tag) + " " + text) }
	return chat.Private(
		say.Text("Is that for this channel's {}, or for your daily {}?", chat.Plain(nearby.Name), chat.Plain(target.Name)),
		chat.Buttons{
			{Label: "The channel's " + nearby.Name, Command: command(nearby.Tag()), Primary: true},
			{Label: "My daily " + target.Name, Command: command(target.Tag())},
		},
	)
}

func (b *Bot) hear(ctx context.Context, c call) (chat.Reply, error) {
	reaction, err := b.play.Hear(ctx, c.Request)
	return chat.Reply{Reaction: reaction}, err
}
