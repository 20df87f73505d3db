package slack

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

// SendDirect implements [chat.Adapter]. The message goes as text, and
// only while commands and posts have room to spare.
func (w *workspace) SendDirect(ctx context.Context, _ chat.Place, user chat.ID, key string, message chat.Reply) (chat.MessageID, error) {
	d := w.prepare(ctx, message, time.Now().Add(w.timing.pacing))
	if err := w.limits.directs.take(ctx, w.briefly(urgent)); err != nil {
		return "", err
	}
	if err := w.limits.posts.take(ctx, w.briefly(background)); err != nil {
		return "", err
	}
	ts, err := w.postMessage(ctx, user.Native(), d.message(nil), mark{Key: key}.option())
	if errorCode(err) == "channel_not_found" {
		return "", userUnreachable.refusal()
	}
	return chat.MessageID(ts), w.translate(err, w.limits.directs)
}

// Tell implements [chat.Adapter]. A channel may refuse an ephemeral message too, and it then goes directly.
func (w *workspace) Tell(ctx context.Context, at chat.Place, user chat.ID, message chat.Reply) error {
	d := w.prepare(ctx, message, time.Now().Add(w.timing.pacing))
	if w.postEphemeral(ctx, origin{Channel: at.Channel.Native(), User: user.Native()}, d) == nil {
		return nil
	}
	_, _, err := w.post(ctx, user.Native(), d, w.briefly(urgent))
	return err
}

// answerMessaged answers a plain message in a user's conversation with the bot.
func (s *session) answerMessaged(ctx context.Context, e *envelope, group chat.ID, written event) {
	request := written.request(chat.Messaged, e, group)
	reply, _ := s.askBot(ctx, request, e.received, e.ack)
	// The bot counts a move once, however often it comes. The answer is recorded only now, so that a
	// message which a crash cut off is taken when Slack sends it again.
	first, err := s.handler.RecordEvent(ctx, group, request.Event+"/answer")
	e.ack()
	if (first || err != nil) && len(reply.Blocks) > 0 {
		to := origin{Channel: written.Channel, User: written.User}
		s.logFailure(s.answerDirectly(ctx, to, s.prepare(ctx, reply, s.namesDeadline(e))))
	}
}

// answerDirectly sends an answer as an ordinary message in a user's conversation
// with the bot. If posts are at their limit, it goes as an ephemeral one.
func (w *workspace) answerDirectly(ctx context.Context, to origin, d draft) (err error) {
	if w.canPicture(d, to) {
		_, _, err = w.post(ctx, to.Channel, d, w.briefly(routine))
	} else if err = w.takePost(ctx, to.Channel, w.briefly(routine)); err == nil {
		_, err = w.postMessage(ctx, to.Channel, d.message(nil))
		err = w.translate(err, w.limits.channel(to.Channel))
	}
	if retry.IsBusy(err) {
		return w.postEphemeral(ctx, to, d)
	}
	return err
}
