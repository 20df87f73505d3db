package slack

import (
	"context"
	"net/url"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// channelAction starts the id of a menu of channels. The command follows it, since such a menu has no value of its own.
const channelAction = "channel:"

// channelMenu offers the public channels, which are those that the bot can join by itself.
func channelMenu(b chat.Button) slack.BlockElement {
	return slack.NewOptionsSelectBlockElement(slack.OptTypeChannels, plainText(b.Label, maxLabel), channelAction+b.Action.String())
}

// answerInChosenChannel joins the channel that a user has chosen, and runs the menu's command there. The
// answer opens in a window, whose controls then act on that channel too.
func (s *session) answerInChosenChannel(ctx context.Context, e *envelope, in interaction, ask asker) {
	there := origin{Channel: in.Actions[0].Channel, User: in.User.ID}
	if err := s.join(ctx, there.Channel); err != nil {
		s.log.Debug("a channel was not joined", "error", err) // a command that needs to post there says why it cannot
	}
	reply, late := ask(ctx, s.pressRequest(e, in, there), e.received, func() {})
	answer := s.prepare(ctx, reply, s.namesDeadline(e))
	if late || !s.openPosition(ctx, in.TriggerID, there, answer) {
		s.logFailure(s.deliverByAPI(ctx, there, answer))
	}
}

func (w *workspace) join(ctx context.Context, channel string) error {
	if err := w.limits.channelInfo.take(ctx, pace{urgent, 0}); err != nil {
		return err
	}
	_, err := fetch[struct{}](ctx, w, "conversations.join", url.Values{"channel": {channel}})
	return w.translate(err, w.limits.channelInfo)
}
