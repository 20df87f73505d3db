package discord

import (
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// deliver sends a reply in the richest style that gets through, falling back to
// a simpler one after each error that fallBack accepts.
func (a *Adapter) deliver(reply chat.Reply, suffix string, fallBack func(error) bool, send func(render.Message) error) error {
	if l := text.In(reply.Language); reply.File != nil {
		err := send(render.Reply(l, reply.Blocks, render.Bare, suffix).With(*reply.File))
		if err == nil || !fallBack(err) {
			return err
		}
		a.log.Warn("a file did not reach Discord", "error", err)
		reply = l.Private("export.not_sent")
	}
	for style := render.Pictured; ; {
		m := render.Reply(text.In(reply.Language), reply.Blocks, style, suffix)
		if button, ok := lookup.FormButton(reply.Blocks); ok && !reply.Public && style != render.Bare {
			m = m.Holding(button.Filled)
		}
		err := send(m)
		var simpler bool
		if style, simpler = m.Simpler(); !simpler || !fallBack(err) {
			return err
		}
		if rest.Refusal(err).Code == discordgo.ErrCodeInvalidFormBody {
			a.log.Warn("Discord found a message invalid, so it goes in a simpler form", "error", err)
		}
	}
}

// refusedForStyle reports whether a message was surely not sent, and its pictures
// or embeds may be why.
func refusedForStyle(err error) bool {
	refusal := rest.Refusal(err)
	if c, lasting := causes[refusal.Code]; lasting {
		return c == cannotSend || c == autoModBlocked
	}
	switch refusal.Status {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusRequestEntityTooLarge:
		return refusal.Code != discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached
	}
	return false
}

// refusedOrLost also gives up on an upload that keeps breaking off. It suits
// only calls that are safe to repeat.
func refusedOrLost(err error) bool { return refusedForStyle(err) || rest.Unknown(err) }
