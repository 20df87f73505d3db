package bot

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

func (b *Bot) isAdmin(ctx context.Context, c call) (bool, error) {
	if slices.Contains(b.options.Admins, c.User.Native()) && !onPage(c.rights) {
		return true, nil
	}
	return c.rights.IsAdmin(ctx)
}

// status answers /wordbot-admin status, and its button that dismisses the suggestions.
func (b *Bot) status(ctx context.Context, c call) (chat.Reply, error) {
	if answer, _, _ := tag.Cut(c.Text, tag.Answer); answer != "no" {
		return b.showStatus(ctx, c)
	}
	if err := b.store.Update(ctx, c.Group, (*store.Tx).ClearSuggestions); err != nil {
		return chat.Reply{}, err
	}
	return b.showStatus(ctx, c, b.view(c.Group).Say(reason.Reason{Code: "suggest.dismissed"}).Blocks...)
}

func (b *Bot) showStatus(ctx context.Context, c call, news ...chat.Block) (chat.Reply, error) {
	status, err := b.daily.Status(ctx, c.Group)
	return b.view(c.Group).Status(status, c.Channel, news...), err
}

func (b *Bot) leagueCommand(ctx context.Context, c call) (chat.Reply, error) {
	return b.leagues.Command(ctx, c.Request)
}
