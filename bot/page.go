package bot

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
)

// pageRights marks a request as the web page's. The page cannot ask a platform anything.
type pageRights struct {
	chat.NoRights
	channel chat.ID
}

// CheckPosting leaves any other refusal to the post itself.
func (r pageRights) CheckPosting(context.Context) error {
	if r.channel == "" {
		return &chat.ChannelError{Code: "web.chat_only"}
	}
	return nil
}

func onPage(rights chat.Rights) bool {
	_, ok := rights.(pageRights)
	return ok
}

// pageCommands lists what the page may do, so that a new command is closed to it.
var pageCommands = []string{
	"watch", "daily", "play", "guess",
	"wordbot hint", "wordbot undo", "wordbot giveup", "wordbot share", "wordbot stats", "wordbot top", "wordbot suggest",
}

func checkPageCommand(found route, rights chat.Rights) error {
	if onPage(rights) && !slices.Contains(pageCommands, found.path) {
		return reason.Mistake(reason.Reason{Code: "web.chat_only"})
	}
	return nil
}

// pacedByPage reports whether a request is left to the page's own, higher limit: a finger is faster than a typist.
func pacedByPage(found route, rights chat.Rights) bool {
	return onPage(rights) && (found.path == "guess" || found.path == "watch")
}

// HandlePage implements [chat.PageHost].
func (b *Bot) HandlePage(ctx context.Context, r chat.Request) chat.Reply {
	if r.Source != chat.Watching {
		r.Source = chat.Pressed
	}
	began := b.options.Now()
	reply := b.Handle(ctx, r, pageRights{channel: r.Channel})
	switch {
	case reply.Public:
		return b.view(r.Group).Posted(reply, b.postFromPage(ctx, r, reply))
	case r.Command == "play" && reply.Play == nil:
		// In chat, the starter of a game joins it from its post.
		if g, _, _ := b.play.InChannel(ctx, r); g != nil && g.Starter == r.User && g.CreatedAt.UnixMilli() >= began.UnixMilli() {
			r.Source, r.Command, r.Text = chat.Watching, "", round.GameRef(*g).Tag()
			return b.Handle(ctx, r, pageRights{channel: r.Channel})
		}
	}
	return reply
}

// postFromPage sends what a platform would have shown the channel as the answer to a command.
func (b *Bot) postFromPage(ctx context.Context, r chat.Request, reply chat.Reply) (posted bool) {
	if r.Channel == "" || b.links[r.Group.Platform()] == nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, commandDeadline)
	defer cancel()
	_, err := b.daily.Outbox.Send(ctx, outbox.Message{Group: r.Group, Channel: r.Channel, Name: r.Event, DueAt: b.options.Now(), Reply: reply})
	if _, refused := outbox.Refusal(err); err != nil && !refused {
		b.options.Log.Warn("a post from the page failed", "group", r.Group, "error", err)
	}
	return err == nil
}

// PageText implements [chat.PageHost].
func (b *Bot) PageText(ctx context.Context, group chat.ID) chat.PageText {
	if group != "" {
		_, _ = b.readGroup(ctx, group) // the language that was read last will do
	}
	return b.view(group).PageText(group.Platform() == consolePlatform)
}

// consolePlatform's players are named by their ids, and get their links from the command line.
const consolePlatform chat.Platform = "console"

// Names implements [chat.PageHost]. The names that are stored are in a reply's blocks already.
func (b *Bot) Names(ctx context.Context, group chat.ID, users []chat.ID) map[chat.ID]string {
	ctx, cancel := context.WithTimeout(ctx, databasePatience)
	defer cancel()
	var looked map[chat.ID]string
	if adapter := b.daily.Outbox.Adapters[group.Platform()]; adapter != nil {
		looked = adapter.Names(ctx, chat.Place{Group: group}, users)
	}
	names := map[chat.ID]string{}
	for _, user := range users {
		if names[user] = looked[user]; names[user] == "" {
			names[user], _ = b.store.Read(ctx, group).Name(user) // the id will do
		}
		if names[user] == "" {
			names[user] = user.Native()
		}
	}
	return names
}
