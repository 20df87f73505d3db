package round

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Move makes a move in a round, and returns the player's position once it is stored.
func (s *Sender) Move(ctx context.Context, ref Ref, verb rules.Verb) (Position, error) {
	return s.change(ctx, ref, func(r *round) (rules.Turn, error) {
		action, referee, err := r.prepare(ctx, verb)
		if err != nil {
			return rules.Turn{}, err
		}
		return r.commit(ctx, action, referee)
	})
}

// prepare reads the request's action and does its slow work, before any transaction.
func (r *round) prepare(ctx context.Context, verb rules.Verb) (rules.Action, rules.Referee, error) {
	if err := r.record.admit(r.request.Sent); err != nil {
		return rules.Action{}, rules.Referee{}, err
	}
	return r.referee(ctx, verb)
}

func (r *round) referee(ctx context.Context, verb rules.Verb) (rules.Action, rules.Referee, error) {
	action, err := r.readAction(verb)
	if err != nil {
		return action, rules.Referee{}, err
	}
	referee, err := fair.Search(ctx, r.Processors, r.request.Group, func(ctx context.Context) (rules.Referee, error) {
		return r.Referee(ctx, r.words.Lexicon, action)
	})
	judge := referee.Judge
	referee.Judge = func(m rules.Move) rules.Verdict {
		verdict := judge(m)
		if verdict.Reason.Code == "word.unknown" && r.words.TooNew(m.Word) {
			verdict.Reason.Code = "edition.word_too_new"
		}
		return verdict
	}
	return action, referee, err
}

// commit judges and stores an action, unless its request was delivered before.
func (r *round) commit(ctx context.Context, action rules.Action, referee rules.Referee) (turn rules.Turn, err error) {
	err = r.update(ctx, func(tx *store.Tx) error {
		if isNew, err := tx.RecordEvent(r.request.Event, r.Now()); !isNew {
			return err
		}
		if turn, err = r.record.play(tx, action, referee); err == nil && r.request.Scope.Sender.Removed {
			err = tx.Restore(r.request.User)
		}
		return err
	})
	return turn, err
}

// Hear takes a plain message in a game's thread as a guess, if it looks like one.
// Otherwise the turn has no verdicts.
func (s *Sender) Hear(ctx context.Context) (turn rules.Turn, err error) {
	request := s.request
	// With no channel, only the thread's own game is found.
	s.activity, err = request.Scope.Read(ctx).GameAt(chat.Request{User: request.User, Thread: request.Thread})
	g := s.activity.Game
	if g == nil || g.Ending != store.Running || request.Sent.Before(g.StartsAt) {
		return turn, err
	}
	err = s.with(ctx, GameRef(*g), func(r *round) error {
		if !r.Terms().Open {
			return nil
		}
		action, referee, err := r.prepare(ctx, rules.Guess)
		if err == nil && referee.Fitting() == len(words.Split(request.Text)) {
			turn, err = r.commit(ctx, action, referee)
		}
		return err
	})
	if reason.IsMistake(err) || errors.Is(err, errGameOver) {
		return rules.Turn{}, nil
	}
	return turn, err
}
