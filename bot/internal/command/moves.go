package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// move sends a move to the round that its tag names, or else to the one that it seems meant for.
func move(verb rules.Verb) handler {
	return func(s *Service, ctx context.Context, r scope.Request) (chat.Reply, error) {
		ref, text, err := s.Table.games.CutRef(r.Text)
		if err != nil {
			return chat.Reply{}, err
		}
		r.Text = text
		sender := s.Rounds.For(r)
		if ref != (round.Ref{}) {
			return s.moveIn(ctx, r, sender, ref, verb)
		}
		refs, err := sender.Find(ctx, verb)
		if err != nil {
			return chat.Reply{}, err
		}
		if len(refs) == 1 {
			return s.moveIn(ctx, r, sender, refs[0], verb)
		}
		if verb == rules.Guess {
			_, err = round.ReadGuess(r.Scope.BaseWords(), r.Text, 0, rules.Subject{})
		}
		return s.view(r).AskWhich(refs[0], refs[1], verb, r.Text), err
	}
}

func (s *Service) moveIn(ctx context.Context, r scope.Request, sender *round.Sender, ref round.Ref, verb rules.Verb) (chat.Reply, error) {
	if verb == rules.GiveUp && ref.Mode != round.Channel && r.Source == chat.Pressed && r.Text != view.Confirmed {
		p, err := sender.Open(ctx, ref)
		if err != nil {
			return chat.Reply{}, err
		}
		return s.view(r).AskGiveUp(p.Ref), nil
	}
	if verb == rules.Hint {
		p, err := sender.Peek(ctx, ref)
		if err == nil {
			err = s.Guard.CheckHint(ctx, r.Scope, p)
		}
		if err != nil {
			return chat.Reply{}, err
		}
	}
	p, err := sender.Move(ctx, ref, verb)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.position(ctx, r, p)
}

func (s *Service) openRound(ctx context.Context, r scope.Request, ref round.Ref, notes ...chat.Block) (chat.Reply, error) {
	p, err := s.Rounds.For(r).Open(ctx, ref)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.position(ctx, r, p, notes...)
}

// openForm answers the press of a form's button with the position that the form is for, if it has one.
func (s *Service) openForm(ctx context.Context, r scope.Request) (chat.Reply, error) {
	ref, _, err := s.Table.games.CutRef(r.Text)
	if err != nil || ref == (round.Ref{}) {
		return chat.Reply{}, err
	}
	reply, err := s.openRound(ctx, r, ref)
	reply.Dialog = reply.Summary != nil
	return reply, err
}

// position shows a position, with its answer only if the guard clears that.
func (s *Service) position(ctx context.Context, r scope.Request, p round.Position, notes ...chat.Block) (chat.Reply, error) {
	err := s.Guard.ClearPosition(ctx, r.Scope, &p)
	reply := s.view(r).Position(p, notes...)
	if err != nil || !r.Scope.OnPage {
		return reply, err
	}
	return s.fitToPage(ctx, r, p, reply)
}

// hear answers a plain message, which may be a guess.
func (s *Service) hear(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if !s.ThreadGuesses || r.Thread == "" {
		return chat.Reply{}, nil
	}
	turn, err := s.Rounds.For(r).Hear(ctx)
	return chat.Reply{Reaction: view.Reaction(turn)}, err
}
