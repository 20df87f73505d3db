package daily

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// Open answers /daily.
func (s *Service) Open(ctx context.Context, r chat.Request) (chat.Reply, error) {
	g, err := s.read(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	ref, err := s.readRef(r.Text, g)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case ref.Mode == round.Earlier:
		return s.openEarlier(ctx, r, ref)
	case ref.ID == "":
		if g, err = s.openLiveDay(ctx, r.Group, g); err != nil {
			return chat.Reply{}, err
		}
		ref.ID = string(g.latest.Date)
	}
	if ref.Name == "" {
		return s.overview(ctx, r, g)
	}
	return s.openRound(ctx, r, ref, s.View(r.Group).DayNotes(r.Group, g.plan())...)
}

func (s *Service) openRound(ctx context.Context, r chat.Request, ref round.Ref, notes ...chat.Block) (chat.Reply, error) {
	p, err := s.Rounds.Open(ctx, r, ref)
	if err != nil {
		return chat.Reply{}, err
	}
	err = s.Guard.ClearPosition(ctx, r.Group, &p)
	return s.View(r.Group).Position(p, notes...), err
}

// openLiveDay returns how a group stands once its live day is open.
func (s *Service) openLiveDay(ctx context.Context, group chat.ID, g *groupDay) (*groupDay, error) {
	if g.opened() != nil {
		return g, nil
	}
	return s.update(ctx, group, dayUpdate.openLive)
}

// overview shows all the day's puzzles, and opens the likeliest.
func (s *Service) overview(ctx context.Context, r chat.Request, g *groupDay) (chat.Reply, error) {
	day, err := s.introduce(s.Store.Read(ctx, r.Group), *g.latest)
	if err != nil {
		return chat.Reply{}, err
	}
	own, err := s.positions(ctx, r, *g.latest, round.DailyRef)
	if err != nil {
		return chat.Reply{}, err
	}
	focused := likeliest(own)
	if _, err := s.Rounds.Open(ctx, r, focused); err != nil {
		return chat.Reply{}, err
	}
	return s.View(r.Group).Overview(day, own, focused.Name, s.View(r.Group).DayNotes(r.Group, g.plan())...), nil
}

// positions returns the sender's position in each of a day's rounds.
func (s *Service) positions(ctx context.Context, r chat.Request, day store.Day, refOf func(calendar.Date, string) round.Ref) (own []round.Position, err error) {
	for _, name := range day.Names() {
		p, err := s.Rounds.Peek(ctx, r, refOf(day.Date, name))
		if err != nil {
			return nil, err
		}
		own = append(own, p)
	}
	return own, nil
}

// likeliest returns the unfinished round that was opened last, or else the first.
func likeliest(own []round.Position) round.Ref {
	best := own[0]
	for _, p := range own {
		if !p.Outcome.Finished && (best.Outcome.Finished || p.Day.Focus > best.Day.Focus) {
			best = p
		}
	}
	return best.Ref
}

func (s *Service) introduce(db store.Reader, day store.Day) (view.Day, error) {
	rounds, err := s.Rounds.Overviews(db, day, nil)
	return view.Day{Date: day.Date, ClosesAt: day.ClosesAt, Rounds: rounds}, err
}
