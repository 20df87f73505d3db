package slack

import (
	"context"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

func (s *session) answerSaid(ctx context.Context, e *envelope, group chat.ID, said event) {
	request := said.request(chat.Said, e, group)
	request.Thread = chat.MessageID(said.ThreadTS)
	if said.ParentUser != "" && said.ParentUser == s.botUser {
		request.Thread = chat.MessageID(s.threadHead(ctx, slack.NewRefToMessage(said.Channel, said.ThreadTS)))
	}
	reply, _ := s.askBot(ctx, request, e.received, e.ack)
	e.ack()
	if err := s.react(ctx, slack.NewRefToMessage(said.Channel, said.TS), reply.Reaction); err != nil {
		s.log.Debug("a reaction was not added", "error", err)
	}
}

var emoji = map[chat.Reaction]string{
	chat.Accepted: "white_check_mark", chat.Refused: "x", chat.Repeated: "repeat", chat.TooSoon: "hourglass_flowing_sand",
}

// react marks a message. When reactions run short, moves that count get them.
func (w *workspace) react(ctx context.Context, on slack.ItemRef, reaction chat.Reaction) error {
	rank := routine
	switch reaction {
	case chat.NoReaction:
		return nil
	case chat.Accepted:
		rank = urgent
	}
	if err := w.limits.reactions.take(ctx, w.briefly(rank)); err != nil {
		return err
	}
	return w.translate(w.api.AddReactionContext(ctx, emoji[reaction], on), w.limits.reactions)
}
