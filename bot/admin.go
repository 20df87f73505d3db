package bot

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

func (b *Bot) isAdmin(ctx context.Context, c call) (bool, error) {
	if slices.Contains(b.options.Admins, c.User.Native()) {
		return true, nil
	}
	return c.rights.IsAdmin(ctx)
}

// amend answers /wordbot-admin allow or deny.
func amend(allowed bool, done reason.Code) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		var word string
		err := b.store.Update(ctx, c.Group, func(tx *store.Tx) (err error) {
			word, err = b.words.Amend(tx, c.Text, allowed, b.options.Now())
			return err
		})
		return b.view.Say(reason.Reason{Code: done, Word: word}), err
	}
}
