package round

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// maxLines bounds the work of a broadcast to a channel that is far behind.
const maxLines = 20

// Broadcast is all that a game's channel may be told.
type Broadcast struct {
	Clock
	Overview Overview
	// Lines holds the next moves to tell, in order. MoreLines is set if there may be others after them.
	Lines     []Line
	MoreLines bool
	// NoWin, if set, says why the result's winner gets no win.
	NoWin reason.Code
}

// Line is a move to tell the channel of.
type Line struct {
	Index int // among the game's moves
	At    time.Time
	State rules.State
}

// Broadcast returns what there is to tell of a game.
func (s *Service) Broadcast(ctx context.Context, sc *scope.Scope, id string) (b Broadcast, err error) {
	err = s.withGame(ctx, sc, id, func(g *gameRecord) error {
		b = Broadcast{Clock: g.clock(), Overview: Overview{Ref: g.ref, Words: g.words, State: g.Overview()}, Lines: g.untold()}
		b.MoreLines = len(b.Lines) == maxLines
		if b.Ending == store.Stopped || b.Ending != store.Running && len(g.places()) > 0 {
			b.NoWin = g.whyNoWin()
		}
		return nil
	})
	return b, err
}

func (g *gameRecord) untold() (lines []Line) {
	narrator, narrates := g.Position.(rules.Narrator)
	for i := g.game.Announced; narrates && i < g.moves && len(lines) < maxLines; i++ {
		if state, at := narrator.Line(g.words.Lexicon, i); state != nil {
			lines = append(lines, Line{i, at, state})
		}
	}
	return lines
}
