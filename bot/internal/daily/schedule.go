package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

// Schedule answers /wordbot-admin schedule.
func (s *Service) Schedule(ctx context.Context, r chat.Request, rights chat.Rights) (chat.Reply, error) {
	c, err := calendar.Parse("/wordbot-admin schedule", r.Text, nil)
	if err != nil {
		return chat.Reply{}, err
	}
	if why, refused := outbox.Refusal(rights.CheckPosting(ctx)); refused {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "schedule.cannot_post", Cause: &why})
	}
	var left chat.ID
	g, err := s.update(ctx, r.Group, func(u dayUpdate) error {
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
		if u.schedule != nil && u.schedule.PauseReason == "" {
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
		if u.schedule == nil {
			return reason.Mistake(reason.Reason{Code: "schedule.nothing_to_pause"})
		}
		return u.pause("")
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.View(r.Group).Paused(*g.plan(), r.Channel), nil
}

// SetDays changes the days of the week in a group's schedule, and nothing else about it.
func (s *Service) SetDays(ctx context.Context, group chat.ID, off calendar.DaysOff) error {
	_, err := s.update(ctx, group, func(u dayUpdate) error {
		if u.schedule == nil {
			return reason.Mistake(reason.Reason{Code: "setting.days_need_schedule", Fix: "/wordbot-admin schedule " + off.String()})
		}
		before, c := *u.schedule, u.calendar
		c.DaysOff = off
		if err := u.reschedule(c, before.Channel); err != nil || !before.Paused {
			return errors.Join(err, u.wake())
		}
		return u.pause(before.PauseReason)
	})
	return err
}
