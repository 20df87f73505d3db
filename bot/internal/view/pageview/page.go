// Package pageview words what only the web page shows.
package pageview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Text returns the web page's own wording. The console's player gets a new link in another way.
func Text(v *view.View, console bool) chat.PageText {
	wording := chat.PageText{
		Language: v.Language(), Labels: v.Section("screen"), BadLink: v.Text("web.bad_link"),
		Menu: chat.Buttons{v.Button("web.stats", action.Stats.With()), v.Button("web.table", action.Top.With())},
	}
	if console {
		wording.BadLink = v.Text("web.bad_console_link")
	}
	return wording
}

// WithLink adds a link to the web page under a position's heading, where no platform cuts it off.
func WithLink(v *view.View, reply chat.Reply, url string) chat.Reply {
	note := v.Note("web.link_note", text.Span("link", chat.Link{Text: v.String("web.open"), URL: url}))
	reply.Blocks = slices.Insert(slices.Clone(reply.Blocks), min(1, len(reply.Blocks)), chat.Block(note))
	return reply
}

// Posted tells the page's player whether their public reply has reached the channel.
func Posted(v *view.View, reply chat.Reply, posted bool) chat.Reply {
	note := v.Note("web.not_posted")
	if posted {
		note = v.Note("web.posted")
	}
	return v.Private(append(slices.Clone(reply.Blocks), note)...)
}
