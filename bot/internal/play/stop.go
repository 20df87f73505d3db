package play

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Stop answers /play stop. isAdmin is asked only if the sender is not the starter.
func (s *Service) Stop(ctx context.Context, r chat.Request, isAdmin func() (bool, error)) (chat.Reply, error) {
	seen, err := s.running(s.Store.Read(ctx, r.Group), r)
	if err != nil {
		return chat.Reply{}, err
	}
	if seen == nil {
		return chat.Reply{}, say.Mistake("No game is being played here. {} starts one.", chat.Usage("/play"))
	}
	if seen.Starter != r.User {
		if admin, err := isAdmin(); err != nil {
			return chat.Reply{}, err
		} else if !admin {
			return chat.Reply{}, say.Mistake("Only {}, who started this game, or an admin can stop it. {}", say.Player(seen.Starter), say.HowToBeAdmin(r.User))
		}
	}
	reply := chat.Private(say.Text("You stopped the {}. The result so far goes to the channel.", chat.Plain(seen.Kind)))
	return reply, s.conclude(ctx, r.Group, seen.ID, store.Stopped)
}

// conclude ends a game whose time is up. Given an ending, it ends one that is still running too.
func (s *Service) conclude(ctx context.Context, group chat.ID, id string, early store.Ending) error {
	return s.Store.Update(ctx, group, func(tx *store.Tx) error {
		g, err := s.forUpdate(tx, id)
		switch {
		case err != nil || g.Ending != store.Running:
			return err
		case g.timeIsUp(g.now):
			return g.endOnTime()
		case early != store.Running:
			return g.end(early, g.now)
		}
		return nil
	})
}
