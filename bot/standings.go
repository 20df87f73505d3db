package bot

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
)

// top answers /wordbot top. Its buttons open a private copy.
func (b *Bot) top(ctx context.Context, c call) (chat.Reply, error) {
	period, err := standings.ReadPeriod(c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	today, err := b.daily.Today(ctx, c.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	table, err := standings.Rank(b.store.Read(ctx, c.Group), period, today)
	reply := b.view.Top(table, c.User)
	reply.Public = c.Source != chat.Pressed
	return reply, err
}

func (b *Bot) stats(ctx context.Context, c call) (chat.Reply, error) {
	today, err := b.daily.Today(ctx, c.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	stats, err := standings.StatsOf(b.store.Read(ctx, c.Group), c.User, today.Live)
	if err != nil {
		return chat.Reply{}, err
	}
	return b.view.Stats(stats), nil
}
