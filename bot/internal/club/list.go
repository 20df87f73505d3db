package club

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

// list shows the clubs that are running. One whose channel is not known to be public shows only in that channel.
func (s *Service) list(ctx context.Context, r scope.Request) (chat.Reply, error) {
	clubs, err := r.Scope.Read(ctx).Clubs()
	if err != nil {
		return chat.Reply{}, err
	}
	clubs = slices.DeleteFunc(clubs, func(c store.Club) bool { return !c.EndedAt.IsZero() })
	channels := s.Access.Ask(ctx, r.Group, "", view.Each(clubs, func(c store.Club) chat.ID { return c.Channel }))
	var lines []adminview.ClubLine
	for _, c := range clubs {
		if !channels[c.Channel].Public && c.ID != r.Group {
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
