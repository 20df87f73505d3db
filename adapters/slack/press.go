package slack

import (
	"context"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// answerPress answers a control of a message or of the Home tab.
func (s *session) answerPress(ctx context.Context, e *envelope, in interaction, from origin, ask asker) {
	request := s.pressRequest(e, in, from)
	opening := request.Source == chat.Opening
	// A trigger lasts three seconds, so a form does not wait for a late position.
	reply, late := ask(ctx, request, e.received, func() {
		if opening {
			s.openForm(ctx, e, in, from, s.handler.LanguageOf(ctx, request.Place()))
		}
	})
	if opening && late {
		return
	}
	if opening && len(reply.Blocks) == 0 {
		if reply.Language == "" {
			reply.Language = s.handler.LanguageOf(ctx, request.Place())
		}
		s.openForm(ctx, e, in, from, reply.Language)
		return
	}
	if from.Home && reply.Chosen != nil {
		s.publishHome(ctx, homeVisit(request), s.briefly(urgent), ask)
		return
	}
	answer := s.prepare(ctx, reply, s.namesDeadline(e))
	// No message can be seen from the Home tab, so there every private answer gets a window.
	windowed := (reply.Dialog || reply.OpensForm || from.Home) && !reply.Public && !late
	if windowed && s.openPosition(ctx, in.TriggerID, from, answer) {
		return
	}
	s.logFailure(s.deliver(ctx, from, answer))
	if from.Home {
		s.refreshHome(ctx, request, ask)
	}
}

// openForm opens the pressed button's input, with no position.
func (s *session) openForm(ctx context.Context, e *envelope, in interaction, from origin, code string) {
	pressed, language := in.Actions[0], text.In(code)
	if !s.openModal(ctx, in.TriggerID, s.formView(language, from, pressed.input())) {
		s.logFailure(s.deliver(ctx, from, s.prepare(ctx, formFailed(language, pressed.command()), e.received)))
	}
}

func (s *session) openModal(ctx context.Context, trigger string, view slack.ModalViewRequest) bool {
	_, err := s.api.OpenViewContext(ctx, trigger, view)
	if err != nil {
		s.log.Warn("a modal did not open", "error", s.translate(err, nil))
	}
	return err == nil
}

func formFailed(l *text.Printer, line string) chat.Reply {
	command, _ := chat.SplitCommand(line)
	return l.Private("slack.form_failed", text.Span("command", chat.Usage("/"+command)))
}
