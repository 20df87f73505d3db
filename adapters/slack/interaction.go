package slack

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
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
	Channel  string                 `json:"selected_channel"`
}

// command returns the line that the control carries, or "" if it is not ours.
func (a action) command() string {
	if line, chosen := strings.CutPrefix(a.ID, channelAction); chosen && a.Channel != "" {
		return line
	}
	if !a.opensForm() && !strings.HasPrefix(a.ID, commandAction) {
		return ""
	}
	return cmp.Or(a.input().Command, a.Selected.Value)
}

func (a action) opensForm() bool { return strings.HasPrefix(a.ID, formAction) }

func (a action) input() input {
	in := input{Command: a.Value, Submit: decodeText(a.Text.Text)}
	if strings.HasPrefix(a.ID, filledAction) {
		in.Command, in.filled, _ = strings.Cut(a.Value, "\n")
	}
	return in
}

func (s *session) answerInteraction(ctx context.Context, e *envelope, ask asker) {
	defer e.ack()
	in, ok := decode[interaction](s, e)
	if !ok {
		return
	}
	s.rememberName(in.User.ID, in.User.Username)
	pressed := in.Type == slack.InteractionTypeBlockActions && len(in.Actions) > 0
	if pressed {
		e.ack() // it can carry nothing
		if in.Actions[0].command() == "" {
			ask = s.refusingStale(ask)
		}
	}
	if in.View == nil {
		if pressed && in.Actions[0].Channel != "" {
			s.answerInChosenChannel(ctx, e, in, ask)
		} else if pressed {
			s.answerPress(ctx, e, in, in.messageOrigin(), ask)
		}
		return
	}
	switch state, ours := in.View.state(in.User.ID); {
	case !ours:
		if in.View.Type == slack.VTModal && (pressed || in.Type == slack.InteractionTypeViewSubmission) {
			s.retireModal(ctx, e, in)
		}
	case pressed && in.View.Type == slack.VTHomeTab:
		s.answerPress(ctx, e, in, state.From, ask)
	case pressed, in.Type == slack.InteractionTypeViewSubmission:
		s.answerInModal(ctx, e, in, state, ask)
	case in.Type == slack.InteractionTypeViewClosed && state.From.Home:
		e.ack()
		s.refreshHome(ctx, s.request(e, in, state.From, ""), ask)
	}
}

// messageOrigin returns the place of the message whose control was used.
func (in interaction) messageOrigin() origin {
	from := origin{
		Channel: cmp.Or(in.Container.ChannelID, in.Channel.ID), User: in.User.ID,
		ResponseURL: in.ResponseURL, ephemeral: in.Container.IsEphemeral,
	}
	if in.Container.ThreadTs != in.Container.MessageTs { // the head of a thread is in the channel
		from.Thread = in.Container.ThreadTs
	}
	return from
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

func (s *session) pressRequest(e *envelope, in interaction, from origin) chat.Request {
	request := s.request(e, in, from, in.Actions[0].command())
	if in.Actions[0].opensForm() {
		request.Source = chat.Opening
	}
	return request
}

// refusingStale returns an [asker] that says that a control is not understood. The
// refresh of a Home tab that follows still goes to ask.
func (s *session) refusingStale(ask asker) asker {
	return func(ctx context.Context, r chat.Request, received time.Time, acknowledge func()) (chat.Reply, bool) {
		if r.Source == chat.Visited {
			return ask(ctx, r, received, acknowledge)
		}
		return text.In(s.handler.LanguageOf(ctx, r.Place())).Stale(), false
	}
}

// retireModal empties a modal whose state is not understood. It offers /daily as
// text alone, since a button there would not know its channel.
func (s *session) retireModal(ctx context.Context, e *envelope, in interaction) {
	at := chat.Place{Group: s.home.group(in.View.InstalledTeam, in.Team.ID)}
	t := turn{session: s, envelope: e, view: in.View, state: modalState{Language: s.handler.LanguageOf(ctx, at)}}
	notice := s.prepare(ctx, t.state.printer().Private("reply.stale"), e.received)
	t.update(ctx, s.positionView(t.state, notice))
}
