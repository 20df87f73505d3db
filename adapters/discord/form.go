package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/lookup"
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
		return x.openForm(render.Form(x.controlID(), x.forms(text.In(position.Language), control.Line), x.filled(), position))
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

func (x *exchange) openForm(form render.Modal) error {
	return x.callBack(rest.JSON(callback[render.Modal]{discordgo.InteractionResponseModal, &form}))
}

// openFormOf opens the form that a reply asks for, and reports whether it did. Discord lets no form answer another.
func (x *exchange) openFormOf(reply chat.Reply) bool {
	button, found := lookup.FormButton(reply.Blocks)
	id, fits := render.FormID(button)
	if !found || !fits || x.Type == discordgo.InteractionModalSubmit {
		return false
	}
	err := x.openForm(render.Form(id, x.forms(text.In(reply.Language), button.Action.String()), button.Filled, chat.Reply{}))
	if err != nil {
		x.log.Warn("Discord did not open a form, so its button is shown", "interaction", x.ID, "error", err)
	}
	return err == nil
}

// keepingEntry adds a button that opens a form with a heading again as it was submitted, if the
// bot could not work on it. Discord closes a form whatever the answer is.
func (x *exchange) keepingEntry(reply chat.Reply) chat.Reply {
	entered, _ := x.entered()
	if !reply.Unanswered || !slices.ContainsFunc(x.Data.Components, formEntry.isHeading) {
		return reply
	}
	control, _ := render.ParseControl(x.controlID())
	reply.Blocks = append(slices.Clip(reply.Blocks), chat.Buttons{{
		Label: x.forms(text.In(reply.Language), control.Line).Title, Action: chat.Action{Command: control.Line},
		Form: true, Multiline: control.Multiline, Filled: entered,
	}})
	return reply
}

// filled returns what [render.Message.Holding] put in the message whose button was pressed.
func (i *interaction) filled() string {
	if i.Message == nil || len(i.Message.Embeds) == 0 {
		return ""
	}
	return i.Message.Embeds[0].Footer.Text
}

// formEntry is a part of a submitted form: a label with its input, or the empty
// entry for text that was shown.
type formEntry struct {
	Input *struct {
		ID    string `json:"custom_id"`
		Value string `json:"value"`
	} `json:"component"`
}

func (e formEntry) isHeading() bool { return e.Input != nil && e.Input.ID == render.HeadingInput }

// entered returns what was typed in a form. It reports false for a form with no labelled input.
func (i *interaction) entered() (string, bool) {
	parts := i.Data.Components
	heading := slices.IndexFunc(parts, formEntry.isHeading)
	for at, part := range parts {
		switch {
		case part.Input == nil, at == heading:
		case heading < 0:
			return part.Input.Value, true
		default:
			return lookup.Entry{Heading: parts[heading].Input.Value, Text: part.Input.Value}.Joined(), true
		}
	}
	return "", false
}
