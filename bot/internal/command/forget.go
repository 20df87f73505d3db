package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view"
)

func (s *Service) forget(ctx context.Context, r scope.Request) (chat.Reply, error) {
	switch answer, _, _ := action.AnswerTag.Cut(r.Text); answer {
	case "yes":
		return s.view(r).Answer(reason.Reason{Code: "forget.done"}), s.Store.Forget(ctx, r.User, s.Now())
	case "no":
		return s.view(r).Answer(reason.Reason{Code: "forget.kept"}), nil
	}
	return askToForget(s.view(r)), nil
}

// askToForget asks before a player's data is erased.
func askToForget(v *view.View) chat.Reply {
	answer := func(id, value string) chat.Button {
		return v.Button(id, action.Forget.Tagged(action.AnswerTag.Of(value)))
	}
	return v.Private(v.Text("forget.ask"), chat.Buttons{answer("button.erase", "yes"), answer("button.keep_data", "no")})
}
