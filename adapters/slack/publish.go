package slack

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// publish posts a public answer to a turn in a modal. A position stays open for
// the next move; a plain form closes, to show the channel.
func (t turn) publish(ctx context.Context, answer draft) {
	err := t.sendToOrigin(ctx, answer)
	switch {
	case err != nil:
		t.logFailure(err)
		t.remark(ctx, answer, slices.Concat([]chat.Block{chat.Text{chat.Strong(t.whyNotPosted(err))}}, answer.Blocks)...)
	case t.state.Position && t.showPosition(ctx):
	case !t.state.Position && t.envelope.ackWith(nil):
	default:
		t.remark(ctx, answer, t.posted())
	}
}

// whyNotPosted words the error of an answer that did not reach the channel.
func (t turn) whyNotPosted(err error) string {
	if refusal, refused := errors.AsType[*chat.ChannelError](err); refused {
		return t.state.printer().Refusal(refusal)
	}
	return t.state.printer().String("slack.not_posted")
}

func (t turn) posted() chat.Block {
	if t.state.From.Home {
		return t.state.printer().Text("slack.posted_directly")
	}
	return t.state.printer().Text("slack.posted")
}

// showPosition asks the bot for the position that a public move has left, and
// reports whether the modal now shows it.
func (t turn) showPosition(ctx context.Context) bool {
	if t.state.Input.Command == "" {
		return false
	}
	request := t.request
	request.Source, request.Event = chat.Opening, request.Event+"/position"
	request.Command, request.Text = chat.SplitCommand(t.state.Input.Command)
	reply, _ := t.ask(ctx, request, t.envelope.received, t.holdOpen)
	if reply.Public || !reply.Dialog && !reply.Replace {
		return false
	}
	reply.Blocks = slices.Concat([]chat.Block{t.posted()}, reply.Blocks)
	return t.show(ctx, t.prepare(ctx, reply, t.namesDeadline(t.envelope)))
}

func (t turn) remark(ctx context.Context, answer draft, blocks ...chat.Block) {
	t.update(ctx, t.remarkView(t.view, t.state, answer.only(blocks)))
}
