package bot

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

func (b *Bot) isAdmin(ctx context.Context, c call) (bool, error) {
	if slices.Contains(b.options.Admins, c.User.Native()) {
		return true, nil
	}
	return c.rights.IsAdmin(ctx)
}

// amend answers /wordbot-admin allow or deny.
func amend(allowed bool) handler {
	return func(b *Bot, ctx context.Context, c call) (reply chat.Reply, err error) {
		err = b.store.Update(ctx, c.Group, func(tx *store.Tx) error {
			reply, err = b.words.Amend(tx, c.Text, allowed, b.options.Now())
			return err
		})
		return reply, err
	}
}
