package daily

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Status returns what an admin can ask about a group.
func (s *Service) Status(ctx context.Context, group chat.ID) (view.Status, error) {
	g, err := s.read(ctx, group)
	if err != nil {
		return view.Status{}, err
	}
	db, day := s.Store.Read(ctx, group), g.opened()
	status := view.Status{
		Plan: g.plan(), Live: g.live(), Posted: day != nil && day.Posted, Owed: g.owed() != nil,
		Group: g.state, DropsMarks: s.Outbox.DropsMarks(group.Platform()),
	}
	if g.league != nil {
		status.League = g.league.state.LeagueName
	}
	if status.Suggestions, err = db.Suggestions(); err != nil {
		return view.Status{}, err
	}
	status.Allowed, status.Denied, err = words.Amendments(db)
	return status, err
}
