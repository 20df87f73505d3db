package outbox

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// NoteReceipt keeps the id of a post whose sender has not recorded it as sent, so that its next try need not look for it.
func (o *Outbox) NoteReceipt(ctx context.Context, r chat.Receipt) error {
	group, name, _ := strings.Cut(r.Key, "/")
	if post, err := o.Store.Read(ctx, chat.ID(group)).Post(name); post == nil || post.Message != "" {
		return err
	}
	return o.Store.Update(ctx, chat.ID(group), func(tx *store.Tx) error { return tx.NoteReceipt(name, r.Message) })
}
