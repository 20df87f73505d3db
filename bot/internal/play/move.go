package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Move makes a move in a game and answers with the player's position.
func (s *Service) Move(ctx context.Context, r chat.Request, id string, verb game.Verb) (reply chat.Reply, err error) {
	err = s.Store.Update(ctx, r.Group, func(tx *store.Tx) error {
		g, err := s.forUpdate(tx, id)
		if err != nil {
			return err
		}
		if g.timeIsUp(r.Sent) {
			reply = g.over()
			return nil
		}
		turn, err := g.take(r, verb)
		reply = g.position(r.User, turn.Feedback()...)
		return err
	})
	return reply, err
}

// Hear takes a plain message in a game's thread as a guess, if every word of it
// could be one, and returns how to mark it.
func (s *Service) Hear(ctx context.Context, r chat.Request) (reaction chat.Reaction, err error) {
	if !s.ThreadGuesses || r.Thread == "" {
		return chat.NoReaction, nil
	}
	found, err := s.Store.Read(ctx, r.Group).GameOfMessage(r.Thread)
	if found == nil || found.Ending != store.Running {
		return chat.NoReaction, err
	}
	err = s.Store.Update(ctx, r.Group, func(tx *store.Tx) error {
		g, err := s.forUpdate(tx, found.ID)
		if err != nil || g.timeIsUp(r.Sent) || !g.match.Rules().Open || !g.looksLikeGuess(r) {
			return err
		}
		turn, err := g.take(r, game.Guess)
		if len(turn.Moves()) > 0 {
			reaction = chat.Accepted
		} else if len(turn.Verdicts) > 0 {
			reaction = turn.Verdicts[0].Reaction
		}
		return err
	})
	if _, mistake := errors.AsType[*say.MistakeError](err); mistake {
		return chat.NoReaction, nil
	}
	return reaction, err
}

// looksLikeGuess tries a message on a copy of the position.
func (g *session) looksLikeGuess(r chat.Request) bool {
	action, err := game.NewAction(g.lex, r, game.Guess)
	if err != nil || r.Sent.Before(g.StartsAt) {
		return false
	}
	trial, err := g.kind.Resume(g.lex, g.Puzzle, g.moves)
	if err != nil {
		return false
	}
	turn := game.Take(trial, action, nil)
	return len(turn.Untried) == 0 && !slices.ContainsFunc(turn.Verdicts, func(v game.Verdict) bool { return v.Reaction == chat.NoReaction })
}

// take plays a request that was sent before the game's end, and stores what came of it.
func (g *session) take(r chat.Request, verb game.Verb) (game.Turn, error) {
	action, err := g.admit(r, verb)
	if err != nil {
		return game.Turn{}, err
	}
	if fresh, err := g.tx.FirstSight(r.Event, g.now); !fresh {
		return game.Turn{}, err
	}
	seat, err := g.db.Seat(g.ID, r.User)
	if err != nil {
		return game.Turn{}, err
	}
	if seat == nil {
		seat = &store.Seat{}
	}
	turn := g.judge(action, seat)
	moves := turn.Moves()
	if err := errors.Join(g.tx.SaveSeat(g.ID, r.User, *seat), g.tx.AddMoves(g.ID, len(g.moves), moves)); err != nil || len(moves) == 0 {
		return turn, err
	}
	g.moves = append(g.moves, moves...)
	if g.match.Over() {
		return turn, g.end(store.Played, g.now)
	}
	return turn, g.tx.Wake(store.GameTask, g.ID, later(g.now, g.ScoredAt.Add(editEvery)))
}

// admit reads an action and holds it to the game's limits.
func (g *session) admit(r chat.Request, verb game.Verb) (game.Action, error) {
	action, err := game.NewAction(g.lex, r, verb)
	if err != nil {
		return action, err
	}
	if most := g.match.Rules().MaxWords; most > 0 && len(action.Words) > most {
		return action, game.TooManyWords(most)
	}
	stored := 0
	for _, m := range g.moves {
		if m.Player == r.User {
			stored++
		}
	}
	return action, game.CheckRoom(action, stored)
}

// judge plays an action unless the player has to wait, and counts refusals in their seat.
func (g *session) judge(action game.Action, seat *store.Seat) game.Turn {
	rules := g.match.Rules()
	wait := func() game.Verdict {
		says := say.Text("⏳ After {} running, wait {} before your next guess.", say.Count(rules.RefusalLimit, "refusal"), timeLeft(seat.WaitUntil.Sub(action.At)))
		return game.Verdict{Says: says, Reaction: chat.TooSoon}
	}
	switch {
	case action.At.Before(g.StartsAt):
		return game.Turn{Verdicts: []game.Verdict{game.Refuse(chat.TooSoon, say.Text("That came before the start, so it was not played."))}}
	case action.At.Before(seat.WaitUntil):
		return game.Turn{Verdicts: []game.Verdict{wait()}}
	}
	turn := game.Take(g.match, action, func(v game.Verdict) bool {
		if seat.Refusals++; !v.Refused || rules.RefusalLimit == 0 {
			seat.Refusals = 0
		} else if seat.Refusals >= rules.RefusalLimit {
			*seat = store.Seat{WaitUntil: action.At.Add(rules.RefusalWait)}
		}
		return !action.At.Before(seat.WaitUntil)
	})
	if action.At.Before(seat.WaitUntil) {
		turn.Verdicts = append(turn.Verdicts, wait())
	}
	return turn
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
