package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/club"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/weekly"
)

// schedule answers /wordbot-admin schedule. Days alone keep the time, and in a league all may be left out.
func (s *Service) schedule(ctx context.Context, r scope.Request) (_ chat.Reply, err error) {
	if weekly.IsMeant(r.Text) {
		return s.Weekly.Command(ctx, r)
	}
	sc := r.Scope
	c, former := sc.Calendar, sc.Calendar
	if off, onlyDays := calendar.ParseDays(r.Text); onlyDays && sc.Schedule != nil {
		c.DaysOff = off
	} else if sc.League == nil || r.Text != "" {
		c, err = calendar.Parse(action.Schedule, r.Text, nil)
		if sc.League != nil && !calendar.NamesDays(r.Text) {
			c.DaysOff = former.DaysOff
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if why, refused := outbox.Refusal(r.Rights.CheckPosting(ctx)); refused {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "schedule.cannot_post", Cause: &why})
	}
	left, err := s.Daily.Schedule(ctx, sc, c, r.Channel)
	if err != nil {
		return chat.Reply{}, err
	}
	day := sc.OpenDay()
	unposted := day == nil || day.Date != daily.PostDate(sc) || !day.Posted && day.PostChannel == ""
	moved := adminview.Move{Left: left}
	if left != "" && !r.Group.IsClub() && !r.Direct && left != r.Parent {
		moved.OfferClub = club.NoteMove(ctx, r, left, former) == nil
	}
	return adminview.Scheduled(s.view(r), sc, moved, former.DaysOff, unposted), nil
}

// postNow answers /wordbot-admin post.
func (s *Service) postNow(ctx context.Context, r scope.Request) (chat.Reply, error) {
	var notHere error
	if why, refused := outbox.Refusal(r.Rights.CheckPosting(ctx)); refused {
		notHere = reason.Mistake(why)
	}
	s.Outbox.NoteAsker(r.Group, outbox.Asker{User: r.User, Channel: r.Channel})
	cutShort, err := s.Daily.PostNow(ctx, r.Scope, r.Channel, notHere)
	switch day := r.Scope.Latest; {
	case err != nil:
		return chat.Reply{}, err
	case day.Posted:
		return adminview.PostedAlready(s.view(r), *day), nil
	default:
		return adminview.Posting(s.view(r), day.Date, cutShort), nil
	}
}

// pause answers /wordbot-admin pause.
func (s *Service) pause(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if err := s.Daily.Pause(ctx, r.Scope); err != nil {
		return chat.Reply{}, err
	}
	night, err := weekly.Status(ctx, r.Scope)
	return adminview.Paused(s.view(r), r.Scope, night, r.Channel), err
}

func (s *Service) league(ctx context.Context, r scope.Request) (chat.Reply, error) {
	return s.Leagues.Command(ctx, r)
}

func (s *Service) club(ctx context.Context, r scope.Request) (chat.Reply, error) {
	return s.Clubs.Command(ctx, r)
}
