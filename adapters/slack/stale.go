package slack

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// refusingStale returns an [asker] that says that a control is not understood. The
// refresh of a Home tab that follows still goes to ask.
func (s *session) refusingStale(ask asker) asker {
	return func(ctx context.Context, r chat.Request, received time.Time, acknowledge func()) (chat.Reply, bool) {
		if r.Source == chat.Visited {
			return ask(ctx, r, received, acknowledge)
		}
		return text.In(s.handler.LanguageOf(ctx, r.Group)).Stale(), false
	}
}

// retireModal empties a modal whose state is not understood. It offers /daily as
// text alone, since a button there would not know its channel.
func (s *session) retireModal(ctx context.Context, e *envelope, in interaction) {
	group := s.home.group(in.View.InstalledTeam, in.Team.ID)
	t := turn{session: s, envelope: e, view: in.View, state: modalState{Language: s.handler.LanguageOf(ctx, group)}}
	notice := s.prepare(ctx, t.state.printer().Private("reply.stale"), e.received)
	t.update(ctx, s.positionView(t.state, notice))
}
