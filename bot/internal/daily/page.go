package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// earlierDaysListed is as many as a [chat.Choice] holds.
const earlierDaysListed = 25

// Puzzles lists the live day's puzzles and the days before it. It begins no puzzle.
func (s *Service) Puzzles(ctx context.Context, r chat.Request) (p view.Puzzles, _ error) {
	g, err := s.read(ctx, r.Group)
	if err != nil {
		return p, err
	}
	if g, err = s.openLiveDay(ctx, r.Group, g); err != nil {
		return p, err
	}
	for date := g.live(); len(p.Earlier) < earlierDaysListed; {
		date = g.calendar.Previous(date)
		p.Earlier = append(p.Earlier, date)
	}
	var dayErr, ownErr error
	p.Day, dayErr = s.introduce(s.Store.Read(ctx, r.Group), *g.latest)
	p.Own, ownErr = s.positions(ctx, r, *g.latest, round.DailyRef)
	return p, errors.Join(dayErr, ownErr)
}
