package club

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

// list shows the clubs that are running.
func (s *Service) list(ctx context.Context, r scope.Request) (chat.Reply, error) {
	clubs, err := r.Scope.Read(ctx).Clubs()
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []adminview.ClubLine
	for _, c := range clubs {
		if !c.EndedAt.IsZero() {
			continue
		}
		sc, err := s.Daily.Scopes.Read(ctx, c.ID, "")
		if err != nil {
			return chat.Reply{}, err
		}
		players, err := sc.Read(ctx).CountPlayers()
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(lines, adminview.ClubLine{Scope: sc, Players: players})
	}
	return adminview.Clubs(s.View.For(r.Scope), lines, !r.Group.IsClub() && !r.Direct), nil
}
