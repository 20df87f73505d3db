package daily

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Open answers /daily.
func (s *Service) Open(ctx context.Context, r chat.Request) (chat.Reply, error) {
	ref, err := s.readRef(r.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	g, err := s.read(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	if ref.ID == "" {
		if g, err = s.openLiveDay(ctx, r.Group, g); err != nil {
			return chat.Reply{}, err
		}
		ref.ID = string(g.latest.Date)
	}
	if ref.Name == "" {
		return s.overview(ctx, r, g)
	}
	p, err := s.Rounds.Open(ctx, r, ref)
	if err != nil {
		return chat.Reply{}, err
	}
	err = s.Guard.ClearPosition(ctx, r.Group, &p)
	return s.View.Position(p, s.View.DayNotes(r.Group, g.plan())...), err
}

// readRef leaves empty what the text does not name.
func (s *Service) readRef(text string) (round.Ref, error) {
	if ref, _, err := s.Rounds.Games.CutRef(text); err != nil || ref.Mode == round.Daily {
		return ref, err
	}
	names := s.Rounds.Games.Names(round.Daily)
	name := strings.ToLower(strings.Join(words.Split(text), " "))
	if name == "" || slices.Contains(names, name) {
		return round.Ref{Mode: round.Daily, Name: name}, nil
	}
	unknown := reason.Reason{Code: "daily.no_such_name", Typed: text}
	for _, name := range names {
		unknown.Choices = append(unknown.Choices, reason.Choice{Label: "/daily " + name, Command: "/daily " + name})
	}
	return round.Ref{}, reason.Mistake(unknown)
}

// openLiveDay returns how a group stands once its live day is open.
func (s *Service) openLiveDay(ctx context.Context, group chat.ID, g *groupDay) (*groupDay, error) {
	if g.opened() != nil {
		return g, nil
	}
	return s.update(ctx, group, func(u dayUpdate) error {
		_, err := u.open(u.live())
		return err
	})
}

// overview shows all the day's puzzles, and opens the likeliest.
func (s *Service) overview(ctx context.Context, r chat.Request, g *groupDay) (chat.Reply, error) {
	day, err := s.introduce(s.Store.Read(ctx, r.Group), *g.latest)
	if err != nil {
		return chat.Reply{}, err
	}
	own, err := s.positions(ctx, r, *g.latest)
	if err != nil {
		return chat.Reply{}, err
	}
	focused := likeliest(own)
	if _, err := s.Rounds.Open(ctx, r, focused); err != nil {
		return chat.Reply{}, err
	}
	return s.View.Overview(day, own, focused.Name, s.View.DayNotes(r.Group, g.plan())...), nil
}

// positions returns the sender's position in each of a day's rounds.
func (s *Service) positions(ctx context.Context, r chat.Request, day store.Day) (own []round.Position, err error) {
	for _, name := range day.Names() {
		p, err := s.Rounds.Peek(ctx, r, round.DailyRef(day.Date, name))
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
