package bot

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/displayname"
	"github.com/wordbot/wordbot/bot/internal/command"
	"github.com/wordbot/wordbot/bot/internal/view/pageview"
	"github.com/wordbot/wordbot/bot/text"
)

// pagePatience is how long the page waits for its wording or its players' names.
const pagePatience = time.Second

// consolePlatform's players are named by their ids, and get their links from the command line.
const consolePlatform chat.Platform = "console"

// HandlePage implements [chat.PageHost].
func (b *Bot) HandlePage(ctx context.Context, r chat.Request) chat.Reply {
	if r.Source != chat.Watching {
		r.Source = chat.Pressed
	}
	return b.Handle(ctx, r, command.PageRights{Channel: r.Channel})
}

// Watch implements [chat.PageHost].
func (b *Bot) Watch(v chat.Visitor) (chat.Watcher, bool) { return b.feed.Watch(v) }

// EnterPage implements [chat.PageHost].
func (b *Bot) EnterPage(ctx context.Context, r chat.Request) chat.Reply {
	return b.Handle(ctx, r, chat.NoRights{})
}

// SignLink implements [chat.PageHost].
func (b *Bot) SignLink(ctx context.Context, v chat.Visitor) (string, error) {
	sc, err := b.commands.Daily.Scope(ctx, v.Group, v.User)
	if err != nil {
		return "", err
	}
	return b.Sign(ctx, sc, v)
}

// PageText implements [chat.PageHost].
func (b *Bot) PageText(ctx context.Context, group chat.ID) chat.PageText {
	ctx, cancel := context.WithTimeout(ctx, pagePatience+b.options.Leeway)
	defer cancel()
	sc, _ := b.commands.Daily.Scope(ctx, group, "") // with an error it has the default language
	return pageview.Text(b.commands.View.For(sc), group.Platform() == consolePlatform)
}

// Names implements [chat.PageHost]. A user whom neither the platform nor the database can name is shown by their id.
func (b *Bot) Names(ctx context.Context, group chat.ID, users []chat.ID) map[chat.ID]string {
	ctx, cancel := context.WithTimeout(ctx, pagePatience+b.options.Leeway)
	defer cancel()
	stored, _ := b.store.Read(ctx, group).Names(users)
	var looked map[chat.ID]string
	if c := b.connections[group.Platform()]; c != nil {
		looked = c.adapter.Names(ctx, chat.Place{Group: group.Home()}, users)
	}
	sc, _ := b.commands.Daily.Scope(ctx, group, "") // with an error it has the default language
	names := map[chat.ID]string{}
	for _, user := range users {
		unnamed := user.Native()
		if unnamed == "you" { // a console's first player
			unnamed = text.In(sc.Language()).String("player.you")
		}
		names[user] = displayname.Shown(sc.Language(), cmp.Or(looked[user], stored[user].Name, unnamed))
	}
	return names
}
