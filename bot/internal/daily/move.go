package daily

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// confirmed follows the tag of a Give up button that has been asked about.
const confirmed = "sure"

// Focus is the daily that a player opened last.
type Focus struct {
	Target
	// Underway is set if it is unfinished and can still be played.
	Underway bool
}

// Focus returns the daily that the sender opened last, or nil.
func (s *Service) Focus(ctx context.Context, r chat.Request) (*Focus, error) {
	view := s.Store.Read(ctx, r.Group)
	attempt, err := view.FocusedAttempt(r.User)
	if attempt == nil {
		return nil, err
	}
	day, err := view.Day(attempt.Date)
	if day == nil {
		return nil, err
	}
	return &Focus{Target{attempt.Date, attempt.Kind}, !attempt.Finished && r.Sent.Before(day.ClosesAt.Add(grace))}, nil
}

// Move makes a move in a daily and answers with the position.
func (s *Service) Move(ctx context.Context, r chat.Request, target Target, verb game.Verb) (chat.Reply, error) {
	return s.answer(ctx, r.Group, func(t *today) (chat.Reply, error) {
		action, err := game.NewAction(t.lex, r, verb)
		if err != nil {
			return chat.Reply{}, err
		}
		sitting, err := t.sitAt(target, r)
		if err != nil {
			return chat.Reply{}, err
		}
		// A slip of the thumb should not cost a streak.
		if verb == game.GiveUp && r.Source == chat.Pressed && r.Text != confirmed {
			return askGiveUp(target), nil
		}
		fresh, err := t.tx.FirstSight(r.Event, t.now)
		if err != nil {
			return chat.Reply{}, err
		}
		var turn game.Turn
		if fresh {
			if turn, err = sitting.take(sitting.attempts[target.Name], action); err != nil {
				return chat.Reply{}, err
			}
		}
		return sitting.position(r, target.Name, turn.Feedback()...)
	})
}

func askGiveUp(target Target) chat.Reply {
	return chat.Reply{Replace: true, Dialog: true, Blocks: []chat.Block{
		say.Text("Give up this {} and see the answer? You can't take it up again.", chat.Plain(target.Name)),
		chat.Buttons{target.button("Keep playing"), {Label: "Show the answer", Command: game.GiveUp.Command(target.Tag()) + " " + confirmed}},
	}}
}

func (s *sitting) take(attempt *store.Attempt, action game.Action) (game.Turn, error) {
	if err := game.CheckRoom(action, len(attempt.Moves)); err != nil {
		return game.Turn{}, err
	}
	position := s.resume(attempt.Kind)
	turn := game.Take(position, action, nil)
	outcome := position.Outcome()
	attempt.Late = attempt.Late || len(turn.Moves()) > 0 && !action.At.Before(s.day.ClosesAt)
	if attempt.Late {
		outcome.Points, outcome.AgainstPar = attempt.Points, false
	}
	if outcome.KeepsStreak && !attempt.KeepsStreak {
		for _, keeper := range []chat.ID{attempt.User, store.WholeGroup} {
			if err := s.keepStreak(keeper, attempt.Date); err != nil {
				return turn, err
			}
		}
	}
	attempt.Outcome, attempt.Moves = outcome, append(attempt.Moves, turn.Moves()...)
	s.focus(attempt)
	return turn, s.tx.SaveAttempt(*attempt)
}
