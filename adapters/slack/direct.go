package slack

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

// SendDirect implements [chat.Adapter]. The message goes as text, and
// only while commands and posts have room to spare.
func (a *Adapter) SendDirect(ctx context.Context, _ chat.Place, user chat.ID, key string, message chat.Reply) (chat.MessageID, error) {
	d := a.prepare(ctx, message, time.Now().Add(a.timing.pacing))
	if err := a.limits.directs.take(ctx, a.briefly(urgent)); err != nil {
		return "", err
	}
	if err := a.limits.posts.take(ctx, a.briefly(background)); err != nil {
		return "", err
	}
	ts, err := a.postMessage(ctx, user.Native(), d.message(nil), mark{Key: key}.option())
	if errorCode(err) == "channel_not_found" {
		return "", userUnreachable.refusal()
	}
	return chat.MessageID(ts), a.translate(err, a.limits.directs)
}

// Tell implements [chat.Adapter]. A channel may refuse an ephemeral message too, and it then goes directly.
func (a *Adapter) Tell(ctx context.Context, at chat.Place, user chat.ID, message chat.Reply) error {
	d := a.prepare(ctx, message, time.Now().Add(a.timing.pacing))
	if a.postEphemeral(ctx, origin{Channel: at.Channel.Native(), User: user.Native()}, d) == nil {
		return nil
	}
	_, _, err := a.post(ctx, user.Native(), d, a.briefly(urgent))
	return err
}

// answerMessaged answers a plain message in a user's conversation with the bot.
func (s *session) answerMessaged(ctx context.Context, e *envelope, group chat.ID, written event) {
	request := written.request(chat.Messaged, e, group)
	if repeated, _ := s.answered.ContainsOrAdd(request.Event, struct{}{}); repeated {
		e.ack()
		return
	}
	reply, _ := s.askBot(ctx, request, e.received, e.ack)
	e.ack()
	if len(reply.Blocks) > 0 {
		to := origin{Channel: written.Channel, User: written.User}
		s.logFailure(s.answerDirectly(ctx, to, s.prepare(ctx, reply, namesDeadline(e))))
	}
}

// answerDirectly sends an answer as an ordinary message in a user's conversation
// with the bot. If posts are at their limit, it goes as an ephemeral one.
func (a *Adapter) answerDirectly(ctx context.Context, to origin, d draft) (err error) {
	if a.canPicture(d, to) {
		_, _, err = a.post(ctx, to.Channel, d, a.briefly(routine))
	} else if err = a.takePost(ctx, to.Channel, a.briefly(routine)); err == nil {
		_, err = a.postMessage(ctx, to.Channel, d.message(nil))
		err = a.translate(err, a.limits.channel(to.Channel))
	}
	if retry.IsBusy(err) {
		return a.postEphemeral(ctx, to, d)
	}
	return err
}
