package discord

import (
	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// serveForm answers the press of a button that has a form. Discord takes a form
// only as the first response, so it opens without the position if that is slow.
func (x *exchange) serveForm(control render.Control) {
	open := func(position chat.Reply) error {
		if position.Language == "" {
			position.Language = x.bot.LanguageOf(x.ctx, x.place())
		}
		form := render.Form(x.controlID(), x.forms(text.In(position.Language), control.Line), position)
		return x.callBack(rest.JSON(callback[render.Modal]{discordgo.InteractionResponseModal, &form}))
	}
	openPlain := func(language string) { x.report(open(chat.Reply{Language: language})) }
	if x.heldUp() {
		openPlain("")
		return
	}
	command, text := chat.SplitCommand(control.Line)
	reply, late := x.await(x.request(chat.Opening, command, text), func() { openPlain("") })
	switch {
	case late:
	case reply.Dialog:
		err := open(reply)
		if rest.Refusal(err).Code != discordgo.ErrCodeInvalidFormBody {
			x.report(err)
			return
		}
		x.log.Warn("Discord found a form invalid, so it opens without the position", "error", err)
		openPlain(reply.Language)
	case len(reply.Blocks) > 0:
		x.report(x.answer(reply))
	default:
		openPlain(reply.Language)
	}
}

// formEntry is a part of a submitted form: a label with its input, or the empty
// entry for text that was shown.
type formEntry struct {
	Input *struct {
		Value string `json:"value"`
	} `json:"component"`
}

// entered returns what was typed in a form. It reports false for a form with no labelled input.
func (i *interaction) entered() (string, bool) {
	for _, entry := range i.Data.Components {
		if entry.Input != nil {
			return entry.Input.Value, true
		}
	}
	return "", false
}
