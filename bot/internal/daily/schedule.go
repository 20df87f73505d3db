package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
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
	return s.View.Scheduled(*g.plan(), left, unposted), nil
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
		return s.View.PostedAlready(*g.latest), nil
	}
	return s.View.Posting(g.latest.Date, cutShort), nil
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
	return s.View.Paused(*g.plan(), r.Channel), nil
}

// Status answers /wordbot-admin status.
func (s *Service) Status(ctx context.Context, r chat.Request) (chat.Reply, error) {
	g, err := s.read(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	db, day := s.Store.Read(ctx, r.Group), g.opened()
	status := view.Status{Plan: g.plan(), Live: g.live(), Posted: day != nil && day.Posted, Owed: g.owed() != nil}
	if status.Group, err = db.State(); err != nil {
		return chat.Reply{}, err
	}
	status.DropsMarks = s.Outbox.DropsMarks(r.Group.Platform())
	status.Allowed, status.Denied, err = words.Amendments(db)
	return s.View.Status(status, r.Channel), err
}
