package slack

import (
	"cmp"
	"context"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// interaction is a press, a choice or a submit. The SDK's own type fails to
// decode when the message holds an element that it does not know.
type interaction struct {
	Type        slack.InteractionType `json:"type"`
	TriggerID   string                `json:"trigger_id"`
	ResponseURL string                `json:"response_url"`
	Team        struct{ ID string }   `json:"team"`
	Channel     struct{ ID string }   `json:"channel"`
	User        struct{ ID, Username string }
	Container   slack.Container `json:"container"`
	Actions     []action        `json:"actions"`
	View        *shownView      `json:"view"`
}

type action struct {
	ID       string                 `json:"action_id"`
	TS       string                 `json:"action_ts"`
	Value    string                 `json:"value"`
	Text     struct{ Text string }  `json:"text"`
	Selected struct{ Value string } `json:"selected_option"`
}

// command returns the line that the control carries, or "" if it is not ours.
func (a action) command() string {
	if !a.opensForm() && !strings.HasPrefix(a.ID, commandAction) {
		return ""
	}
	return cmp.Or(a.Value, a.Selected.Value)
}

func (a action) opensForm() bool { return strings.HasPrefix(a.ID, formAction) }

func (a action) input() input { return input{Command: a.Value, Submit: decodeText(a.Text.Text)} }

func (s *session) answerInteraction(ctx context.Context, e *envelope, ask asker) {
	defer e.ack()
	in, ok := decode[interaction](s, e)
	if !ok {
		return
	}
	s.rememberName(in.User.ID, in.User.Username)
	pressed := in.Type == slack.InteractionTypeBlockActions && len(in.Actions) > 0 && in.Actions[0].command() != ""
	if pressed {
		e.ack() // it can carry nothing
	}
	switch {
	case in.View != nil && (pressed || in.Type == slack.InteractionTypeViewSubmission):
		s.answerInModal(ctx, e, in, ask)
	case pressed:
		s.answerPress(ctx, e, in, ask)
	}
}

// request returns what an interaction asks for with a line such as "/daily ladder".
func (s *session) request(e *envelope, in interaction, from origin, line string) chat.Request {
	request := from.request(chat.Pressed, e)
	request.Group = s.home.group(in.Team.ID)
	if in.View != nil {
		request.Group = s.home.group(in.View.InstalledTeam, in.Team.ID)
	}
	if len(in.Actions) > 0 {
		request.Sent = sentAt(in.Actions[0].TS, e.received)
	}
	request.Command, request.Text = chat.SplitCommand(line)
	return request
}

// answerPress answers a control of a message.
func (s *session) answerPress(ctx context.Context, e *envelope, in interaction, ask asker) {
	from := origin{
		Channel: cmp.Or(in.Container.ChannelID, in.Channel.ID), User: in.User.ID,
		ResponseURL: in.ResponseURL, ephemeral: in.Container.IsEphemeral,
	}
	if in.Container.ThreadTs != in.Container.MessageTs { // the head of a thread is in the channel
		from.Thread = in.Container.ThreadTs
	}
	pressed := in.Actions[0]
	if pressed.opensForm() {
		if !s.openModal(ctx, in.TriggerID, s.formView(from, pressed.input())) {
			s.logFailure(s.deliver(ctx, from, s.prepare(ctx, formFailed(pressed.Value), e.received)))
		}
		return
	}
	reply, late := ask(ctx, s.request(e, in, from, pressed.command()), e.received, e.ack)
	answer := s.prepare(ctx, reply, namesDeadline(e))
	// A trigger lasts three seconds, so a late position is an ordinary private message.
	if reply.Dialog && !reply.Public && !late && s.openModal(ctx, in.TriggerID, s.positionView(from, answer, input{})) {
		return
	}
	s.logFailure(s.deliver(ctx, from, answer))
}

func (s *session) openModal(ctx context.Context, trigger string, view slack.ModalViewRequest) bool {
	_, err := s.api.OpenViewContext(ctx, trigger, view)
	if err != nil {
		s.log.Warn("a modal did not open", "error", s.translate(err, nil))
	}
	return err == nil
}

func formFailed(line string) chat.Reply {
	command, _ := chat.SplitCommand(line)
	return chat.Private(chat.Text{
		chat.Plain("Slack didn't open the form. Press the button again, or type "),
		chat.Usage("/" + command), chat.Plain(" and your answer."),
	})
}
