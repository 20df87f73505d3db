package channelview

import (
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// AskAuthor asks for the title and the words of a challenge, in a form where the platform can open one.
func AskAuthor(v *view.View, game string) chat.Reply {
	reply := v.Private(v.Text(game+".own.about"), chat.Buttons{view.Primary(v.AuthorButton("authored.write", game))})
	reply.OpensForm = true
	return reply
}

// AuthorsCopy shows an author the challenge that is about to be posted, with its answer.
func AuthorsCopy(v *view.View, c store.Solo, o round.Overview, wait time.Duration) chat.Reply {
	o.Cleared = true
	return v.Private(slices.Concat(
		[]chat.Block{v.Text("authored.starting", v.DurationSlot("wait", wait), view.Moment("at", c.ClosesAt))}, v.ShowResult(o),
		[]chat.Block{v.Note("authored.note"), chat.Buttons{v.Button("authored.withdraw", action.Play.With("stop", "challenge"))}},
	)...)
}
