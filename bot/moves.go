package bot

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// move sends a move to the round that its tag names, or else to the one that it seems meant for.
func move(verb rules.Verb) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		ref, text, err := b.rounds.Games.CutRef(c.Text)
		if err != nil {
			return chat.Reply{}, err
		}
		if c.Text = text; ref != (round.Ref{}) {
			return b.moveIn(ctx, c.Request, ref, verb)
		}
		refs, err := b.rounds.Find(ctx, c.Request, verb)
		if err != nil {
			return chat.Reply{}, err
		}
		if len(refs) == 1 {
			return b.moveIn(ctx, c.Request, refs[0], verb)
		}
		if verb == rules.Guess {
			_, err = round.ReadGuess(b.baseWords(c.Group), c.Text, 0, rules.Subject{})
		}
		return b.view(c.Group).AskWhich(refs[0], refs[1], verb, c.Text), err
	}
}

func (b *Bot) moveIn(ctx context.Context, r chat.Request, ref round.Ref, verb rules.Verb) (chat.Reply, error) {
	if verb == rules.GiveUp && ref.Mode != round.Channel && r.Source == chat.Pressed && r.Text != view.Confirmed {
		_, err := b.rounds.Open(ctx, r, ref)
		return b.view(r.Group).AskGiveUp(ref), err
	}
	if verb == rules.Hint {
		if err := b.guard.CheckHint(ctx, r, ref); err != nil {
			return chat.Reply{}, err
		}
	}
	p, err := b.rounds.Move(ctx, r, ref, verb)
	return b.position(ctx, r.Group, p, err)
}

func (b *Bot) openRound(ctx context.Context, r chat.Request, ref round.Ref) (chat.Reply, error) {
	p, err := b.rounds.Open(ctx, r, ref)
	return b.position(ctx, r.Group, p, err)
}

// openForm answers the press of a form's button with the position that the form is for, if it has one.
func (b *Bot) openForm(ctx context.Context, c call) (chat.Reply, error) {
	ref, _, err := b.rounds.Games.CutRef(c.Text)
	if err != nil || ref == (round.Ref{}) {
		return chat.Reply{}, err
	}
	reply, err := b.openRound(ctx, c.Request, ref)
	reply.Dialog = reply.Summary != nil
	return reply, err
}

// position shows a position, unless it came with an error.
func (b *Bot) position(ctx context.Context, group chat.ID, p round.Position, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	err = b.guard.ClearPosition(ctx, group, &p)
	return b.view(group).Position(p), err
}

// hear answers a plain message, which may be a guess.
func (b *Bot) hear(ctx context.Context, c call) (chat.Reply, error) {
	if !b.options.ThreadGuesses || c.Thread == "" {
		return chat.Reply{}, nil
	}
	turn, err := b.rounds.Hear(ctx, c.Request)
	return chat.Reply{Reaction: view.Reaction(turn)}, err
}
