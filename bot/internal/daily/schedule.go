package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

const scheduleCommand = "/wordbot-admin schedule"

// Schedule answers /wordbot-admin schedule. In a league, the calendar may be left out.
func (s *Service) Schedule(ctx context.Context, r chat.Request, rights chat.Rights) (chat.Reply, error) {
	g, err := s.read(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	c := g.calendar
	if g.league == nil || r.Text != "" {
		c, err = calendar.Parse(scheduleCommand, r.Text, nil)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if why, refused := outbox.Refusal(rights.CheckPosting(ctx)); refused {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "schedule.cannot_post", Cause: &why})
	}
	if g.league != nil && c.String() != g.calendar.String() {
		err := s.change(ctx, r.Group, func(u dayUpdate) error { return u.changeCalendar(c) })
		if reason.IsMistake(err) {
			err = reason.Mistake(reason.Reason{Code: "league.own_channel", Fix: scheduleCommand + " " + g.calendar.String()})
		}
		if err != nil {
			return chat.Reply{}, err
		}
	}
	var left chat.ID
	g, err = s.update(ctx, r.Group, func(u dayUpdate) error {
		if u.posting() && u.schedule.Channel != r.Channel {
			left = u.schedule.Channel
		}
		return errors.Join(u.reschedule(c, r.Channel), u.wake())
	})
	if err != nil {
		return chat.Reply{}, err
	}
	day := g.opened()
	unposted := day == nil || day.Date != g.postDate() || !day.Posted && day.PostChannel == ""
	return s.View(r.Group).Scheduled(*g.plan(), left, unposted), nil
}

// PostNow answers /wordbot-admin post.
func (s *Service) PostNow(ctx context.Context, r chat.Request, rights chat.Rights) (chat.Reply, error) {
	why, cannotPostHere := outbox.Refusal(rights.CheckPosting(ctx))
	var cutShort calendar.Date
	g, err := s.update(ctx, r.Group, func(u dayUpdate) error {
		channel := r.Channel
		if u.hasChannel() && u.schedule.PauseReason == "" {
			channel = u.schedule.Channel
		}
		if cannotPostHere && channel == r.Channel {
			return reason.Mistake(why)
		}
		if earlier := u.opened(); earlier != nil && earlier.Date != u.postDate() {
			cutShort = earlier.Date
		}
		day, err := u.open(u.postDate())
		if err != nil || day.Posted {
			return err
		}
		return errors.Join(u.owePost(day, channel, u.now), u.wake())
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case g.latest.Posted:
		return s.View(r.Group).PostedAlready(*g.latest), nil
	}
	return s.View(r.Group).Posting(g.latest.Date, cutShort), nil
}

// Pause answers /wordbot-admin pause.
func (s *Service) Pause(ctx context.Context, r chat.Request) (chat.Reply, error) {
	g, err := s.update(ctx, r.Group, func(u dayUpdate) error {
		if !u.hasChannel() {
			return reason.Mistake(reason.Reason{Code: "schedule.nothing_to_pause"})
		}
		return u.pause("")
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.View(r.Group).Paused(*g.plan(), r.Channel), nil
}
