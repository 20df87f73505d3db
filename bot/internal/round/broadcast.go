package round

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Broadcast is all that a game's channel may be told.
type Broadcast struct {
	Clock
	Overview Overview
	// NoWin, if set, says why the result's winner gets no win.
	NoWin reason.Code
}

// Broadcast returns what there is to tell of a game.
func (s *Service) Broadcast(ctx context.Context, sc *scope.Scope, id string) (b Broadcast, err error) {
	err = s.withGame(ctx, sc, id, func(g *gameRecord) error {
		b = Broadcast{Clock: g.clock(), Overview: Overview{Ref: g.ref, Words: g.words, State: g.Overview()}}
		switch placed := b.Ending != store.Running && len(g.places()) > 0; {
		case b.Ending == store.Forfeited:
			b.NoWin = "result.no_win.stopped_ahead"
		case b.Ending == store.Stopped && !placed:
			b.NoWin = "result.no_win.stopped"
		case placed:
			b.NoWin = g.whyNoWin()
		}
		return nil
	})
	return b, err
}
