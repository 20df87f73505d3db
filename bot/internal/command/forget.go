package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

func (s *Service) forget(ctx context.Context, r scope.Request) (chat.Reply, error) {
	v := s.view(r)
	switch answer, _, _ := action.AnswerTag.Cut(r.Text); answer {
	case "yes":
		return v.Answer(reason.Reason{Code: "forget.done"}), s.Store.Forget(ctx, r.User, s.Now())
	case "no":
		return v.Answer(reason.Reason{Code: "forget.kept"}), nil
	}
	buttons := chat.Buttons{v.AnswerButton("button.erase", action.Forget, "yes"), v.AnswerButton("button.keep_data", action.Forget, "no")}
	return v.Private(v.Text("forget.ask"), buttons), nil
}
