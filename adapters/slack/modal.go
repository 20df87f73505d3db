package slack

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// turn is one submit or press in an open modal.
type turn struct {
	*session
	envelope *envelope
	view     *shownView
	state    modalState
	request  chat.Request
	ask      asker
}

// answerInModal updates the modal in place, unless the answer is for the channel.
func (s *session) answerInModal(ctx context.Context, e *envelope, in interaction, state modalState, ask asker) {
	t := turn{session: s, envelope: e, view: in.View, state: state, ask: ask}
	if in.View.headingID() != "" { // unlike a move, it is mended and sent again
		t.state.Input.filled = in.View.typed()
	}
	if in.Type == slack.InteractionTypeViewSubmission {
		t.request = s.request(e, in, state.From, state.Input.Command+" "+in.View.typed())
	} else {
		t.request = s.pressRequest(e, in, state.From)
	}
	// The timer also covers the posting of a public answer.
	stall := time.AfterFunc(s.timing.patience-time.Since(e.received), t.holdOpen)
	defer stall.Stop()
	reply, _ := ask(ctx, t.request, e.received, t.holdOpen)
	t.state.Language = cmp.Or(reply.Language, t.state.Language)
	answer := s.prepare(ctx, reply, s.namesDeadline(e))
	switch {
	case t.request.Source == chat.Opening && len(reply.Blocks) == 0:
		t.state.Input = in.Actions[0].input()
		t.update(ctx, s.remarkView(t.view, t.state, nil))
	case reply.Public:
		t.publish(ctx, answer)
	case !t.show(ctx, answer):
		s.logFailure(t.sendToOrigin(ctx, answer))
	}
}

// viewOf returns the modal as a private answer leaves it. Only a new position,
// an answer that asks to replace the old one, or the board that was made of a
// form with a heading takes the input away.
func (t turn) viewOf(answer draft) slack.ModalViewRequest {
	switch {
	case answer.Dialog, answer.Replace, t.view.headingID() != "" && slices.ContainsFunc(answer.Blocks, isPuzzle):
		return t.positionView(modalState{From: t.state.From}, answer)
	case answer.hasControls():
		return t.positionView(t.state, answer)
	}
	return t.remarkView(t.view, t.state, answer.message(nil).blocks)
}

// holdOpen acknowledges a submit without closing the modal. An update would do
// so too, but could arrive after the real one and undo it.
func (t turn) holdOpen() {
	working := t.state.printer().String("slack.working")
	t.envelope.ackWith(slack.NewErrorsViewSubmissionResponse(map[string]string{t.view.inputID(): working}))
}

// update reports whether the modal now shows view.
func (t turn) update(ctx context.Context, view slack.ModalViewRequest) bool {
	if t.updateLinked(ctx, view) {
		return true
	}
	view = describingImages(view)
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

// sendToOrigin sends an answer to the conversation that the modal was opened from.
// The response URL comes last, since a modal may outlive its five uses.
func (t turn) sendToOrigin(ctx context.Context, answer draft) error {
	err := t.deliverByAPI(ctx, t.state.From, answer)
	if err != nil && !t.state.From.Home && t.respond(ctx, t.state.From.ResponseURL, answer.response(t.state.From)) == nil {
		return nil
	}
	return err
}
