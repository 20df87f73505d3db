package slack

import (
	"cmp"
	"context"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// answerVisit fills the Home tab that a user has opened.
func (s *session) answerVisit(ctx context.Context, e *envelope, group chat.ID, visit event) {
	e.ack() // sent again, it would come after the user has left
	// A post to a user's id reaches their conversation too.
	request := origin{Channel: cmp.Or(visit.Channel, visit.User), User: visit.User}.request(chat.Visited, e)
	request.Group = group
	s.publishHome(ctx, request, s.briefly(urgent), s.askBot)
}

// refreshHome shows what was done from the Home tab, if visits leave room for that.
func (s *session) refreshHome(ctx context.Context, cause chat.Request, ask asker) {
	s.publishHome(ctx, homeVisit(cause), pace{routine, 0}, ask)
}

// homeVisit returns the visit that follows a request from the Home tab.
func homeVisit(cause chat.Request) chat.Request {
	return chat.Request{
		Event: cause.Event + "/home", Source: chat.Visited, Sent: time.Now(),
		Group: cause.Group, Channel: cause.Channel, User: cause.User, Direct: true,
	}
}

// publishHome leaves the old page in place if it fails.
func (s *session) publishHome(ctx context.Context, visit chat.Request, p pace, ask asker) {
	if err := s.limits.homes.take(ctx, p); err != nil {
		s.log.Debug("a Home tab was left as it was", "error", err)
		return
	}
	reply, _ := ask(ctx, visit, time.Now(), func() {})
	if len(reply.Blocks) == 0 {
		return
	}
	page := s.prepare(ctx, reply, time.Now().Add(s.timing.pacing/2))
	_, err := s.api.PublishViewContext(ctx, slack.PublishViewContextRequest{UserID: visit.User.Native(), View: homeView(visit, page)})
	if err != nil {
		s.log.Warn("a Home tab was not published", "error", s.translate(err, s.limits.homes))
	}
}

// homeView carries the user's conversation, since a press on the page names none.
func homeView(visit chat.Request, page draft) slack.HomeTabViewRequest {
	return slack.HomeTabViewRequest{
		Type:            slack.VTHomeTab,
		Blocks:          slack.Blocks{BlockSet: page.layOut(nil)},
		PrivateMetadata: modalState{From: origin{Channel: visit.Channel.Native(), Home: true}}.encode(),
	}
}
