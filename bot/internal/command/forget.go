package command

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

func (s *Service) forget(ctx context.Context, r scope.Request) (chat.Reply, error) {
	switch answer, _, _ := tag.Cut(r.Text, tag.Answer); answer {
	case "yes":
		return s.view(r).Forgotten(), s.Store.Forget(ctx, r.User, s.Now())
	case "no":
		return s.view(r).NotForgotten(), nil
	}
	return s.view(r).AskToForget(), nil
}
