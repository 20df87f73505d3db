package round

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Placing returns the sender's place in a round as it stands. A solo, an earlier day and a team's game have none.
func (s *Service) Placing(ctx context.Context, r scope.Request, ref Ref) (placing store.Placing, err error) {
	switch ref.Mode {
	case Daily:
		return r.Scope.Read(ctx).PlaceInDaily(r.User, ref.Date(), ref.Name)
	case Challenge, Weekly:
		report, err := s.Report(ctx, r.Scope, ref.ID)
		if report == nil {
			return placing, err
		}
		for _, p := range report.Places {
			if p.User == r.User {
				placing = store.Placing{Place: p.Rank, Of: len(report.Places)}
			}
		}
	case Channel:
		err = s.withGame(ctx, r.Scope, ref.ID, func(g *gameRecord) error {
			if place := g.places()[rules.Player(r.User)]; place > 0 && !g.Terms().Team {
				placing = store.Placing{Place: place, Of: len(g.Players())}
			}
			return nil
		})
	default:
	}
	return placing, err
}
