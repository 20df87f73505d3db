package bot

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

func (b *Bot) forget(ctx context.Context, c call) (chat.Reply, error) {
	switch answer, _, _ := tag.Cut(c.Text, tag.Answer); answer {
	case "yes":
		return b.view(c.Group).Forgotten(), b.store.Forget(ctx, c.User, b.options.Now())
	case "no":
		return b.view(c.Group).NotForgotten(), nil
	}
	return b.view(c.Group).AskToForget(), nil
}
