package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
)

// Home answers a visit to the player's own page. Looking at it begins no puzzle.
func (s *Service) Home(ctx context.Context, r chat.Request) (chat.Reply, error) {
	g, err := s.read(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	if g, err = s.openLiveDay(ctx, r.Group, g); err != nil {
		return chat.Reply{}, err
	}
	db := s.Store.Read(ctx, r.Group)
	day, dayErr := s.introduce(db, *g.latest)
	own, ownErr := s.positions(ctx, r, *g.latest, round.DailyRef)
	streak, streakErr := standings.Streak(db, r.User, g.live())
	table, tableErr := standings.Rank(db, g.today().Period(standings.Week), g.today())
	if err := errors.Join(dayErr, ownErr, streakErr, tableErr); err != nil {
		return chat.Reply{}, err
	}
	return s.View(r.Group).Home(day, own, streak, table, r.User), nil
}
