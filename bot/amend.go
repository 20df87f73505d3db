package bot

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// amend answers /wordbot-admin allow or deny. A suggestion's button leads back to the status that it was on.
func amend(allowed bool, done reason.Code) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		_, text, suggested := tag.Cut(c.Text, tag.Answer)
		dictionary, err := b.words.For(b.store.Read(ctx, c.Group))
		if err != nil {
			return chat.Reply{}, err
		}
		var word string
		err = b.store.Update(ctx, c.Group, func(tx *store.Tx) (err error) {
			word, err = words.Amend(tx, dictionary, text, allowed, b.options.Now())
			return err
		})
		reply := b.view(c.Group).Say(reason.Reason{Code: done, Word: word})
		if err == nil && suggested {
			return b.showStatus(ctx, c, reply.Blocks...)
		}
		return reply, err
	}
}

func (b *Bot) suggest(ctx context.Context, c call) (chat.Reply, error) {
	if c.Group.IsPersonal() {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "suggest.personal"})
	}
	dictionary, err := b.words.For(b.store.Read(ctx, c.Group))
	if err != nil {
		return chat.Reply{}, err
	}
	var word string
	err = b.store.Update(ctx, c.Group, func(tx *store.Tx) (err error) {
		word, err = words.Suggest(tx, dictionary, c.User, c.Text, b.options.Now())
		return err
	})
	return b.view(c.Group).Say(reason.Reason{Code: "suggest.done", Word: word}), err
}
