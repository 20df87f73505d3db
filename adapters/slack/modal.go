package slack

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/bot/chat"
)

// turn is one submit or press in an open modal.
type turn struct {
	*session
	envelope *envelope
	view     *shownView
	state    modalState
}

// answerInModal updates the modal in place, unless the answer is for the channel.
func (s *session) answerInModal(ctx context.Context, e *envelope, in interaction, ask asker) {
	t := turn{session: s, envelope: e, view: in.View}
	if json.Unmarshal([]byte(in.View.Metadata), &t.state) != nil || t.state.From.Channel == "" {
		return
	}
	t.state.From.User = in.User.ID
	line := t.state.Input.Command + " " + in.View.typed()
	if in.Type == slack.InteractionTypeBlockActions {
		pressed := in.Actions[0]
		if pressed.opensForm() {
			t.state.Input = pressed.input()
			t.update(ctx, s.remarkView(t.view, t.state, nil))
			return
		}
		line = pressed.command()
	}
	// The timer also covers the posting of a public answer.
	stall := time.AfterFunc(inflight.Patience-time.Since(e.received), t.holdOpen)
	defer stall.Stop()
	reply, _ := ask(ctx, s.request(e, in, t.state.From, line), e.received, t.holdOpen)
	answer := s.prepare(ctx, reply, namesDeadline(e))
	if reply.Public {
		t.publish(ctx, answer)
	} else if !t.update(ctx, t.viewOf(answer)) {
		s.logFailure(t.leave(ctx, answer))
	}
}

// viewOf returns the modal as a private answer leaves it. Only a new position,
// or an answer that asks to replace the old one, takes the input away.
func (t turn) viewOf(answer draft) slack.ModalViewRequest {
	switch {
	case answer.Dialog, answer.Replace:
		return t.positionView(t.state.From, answer, input{})
	case answer.hasControls():
		return t.positionView(t.state.From, answer, t.state.Input)
	}
	return t.remarkView(t.view, t.state, answer.message(nil).blocks)
}

// holdOpen acknowledges a submit without closing the modal. An update would do
// so too, but could arrive after the real one and undo it.
func (t turn) holdOpen() {
	t.envelope.ackWith(slack.NewErrorsViewSubmissionResponse(map[string]string{t.view.inputID(): "Working on it…"}))
}

// update reports whether the modal now shows view.
func (t turn) update(ctx context.Context, view slack.ModalViewRequest) bool {
	if t.envelope.ackWith(slack.NewUpdateViewSubmissionResponse(&view)) {
		return true
	}
	t.holdOpen()
	_, err := t.api.UpdateViewContext(ctx, view, "", "", t.view.ID)
	if err != nil {
		t.log.Warn("a modal was not updated", "error", t.translate(err, nil))
	}
	return err == nil
}

// leave sends an answer to the conversation that the modal was opened from. The
// response URL comes last, since a modal may outlive its five uses.
func (t turn) leave(ctx context.Context, answer draft) error {
	err := t.deliverByAPI(ctx, t.state.From, answer)
	if err != nil && t.respond(ctx, t.state.From.ResponseURL, answer.response(t.state.From)) == nil {
		return nil
	}
	return err
}

// publish posts a public answer. After a submit the modal closes, to show it.
func (t turn) publish(ctx context.Context, answer draft) {
	remark := []chat.Block{chat.Text{chat.Plain("Posted in the channel.")}}
	if err := t.leave(ctx, answer); err != nil {
		t.logFailure(err)
		excuse := "Slack didn't take this message for the channel."
		if unusable, ok := errors.AsType[*chat.ChannelError](err); ok {
			excuse = unusable.Reason
		}
		remark = append([]chat.Block{chat.Text{chat.Strong(excuse)}}, answer.Blocks...)
	} else if t.envelope.ackWith(nil) {
		return
	}
	answer.Blocks = remark
	t.update(ctx, t.remarkView(t.view, t.state, answer.message(nil).blocks))
}
