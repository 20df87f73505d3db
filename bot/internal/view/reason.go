package view

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/text"
)

// Reason words a reason. One whose code is unknown shows the English that came with it.
func (v *View) Reason(r reason.Reason) chat.Text {
	text := chat.Text{chat.Plain(r.Text)}
	if r.Text == "" || v.Has(string(r.Code)) {
		text = v.Text(string(r.Code), v.facts(r)...)
	}
	if r.URL != "" {
		return Sentences(text, chat.Text{chat.Link{Text: v.String("channel.remedy_link"), URL: r.URL}})
	}
	return text
}

func (v *View) facts(r reason.Reason) []text.Slot {
	slots := []text.Slot{
		text.Span("typed", Quote(r.Typed)), Word("word", r.Word), Word("other_word", r.Other), text.Plain("detail", r.Detail),
		text.Count(r.Count), text.Number("limit", r.Limit), text.Number("row", r.Row), text.Number("column", r.Column),
	}
	if r.Game != "" {
		slots = append(slots, v.GameSlot("game", r.Game))
	}
	if r.Player != "" {
		slots = append(slots, v.PlayerSlot(chat.ID(r.Player)))
	}
	if r.Wait != 0 {
		slots = append(slots, v.DurationSlot("wait", r.Wait))
	}
	if !r.At.IsZero() {
		slots = append(slots, text.Span("at", chat.Moment{At: r.At, Relative: true, Distant: r.Distant}))
	}
	if r.Date != "" {
		slots = append(slots, v.DateSlot(calendar.Date(r.Date)))
	}
	if r.Choices != nil {
		slots = append(slots, text.Span("choices", v.Or(Each(r.Choices, func(c reason.Choice) chat.Span { return chat.Usage(c.Command) }))))
	}
	if r.Cause != nil {
		slots = append(slots, text.Span("cause", v.Reason(*r.Cause)))
	}
	return slots
}

// Say is a private reply that only gives a reason.
func (v *View) Say(r reason.Reason) chat.Reply { return v.Private(v.Reason(r)) }

// Mistake tells a player what went wrong, and offers what they may have meant.
func (v *View) Mistake(r reason.Reason) chat.Reply {
	reply := v.Private(append([]chat.Block{v.Reason(r)}, v.offers(r)...)...)
	// One question takes the place of the last, as when a schedule is chosen step by step.
	reply.Replace = r.Choices != nil
	return reply
}

func (v *View) offers(r reason.Reason) []chat.Block {
	switch {
	case r.Fix != "":
		return v.fix(r.Fix)
	case r.Choices != nil && r.Code == "schedule.bad_zone":
		return append([]chat.Block{v.Text("schedule.did_you_mean")}, v.choices(r.Choices)...)
	case r.Choices != nil:
		return v.choices(r.Choices)
	case r.Code == "daily.closed":
		return []chat.Block{chat.Buttons{
			Primary(v.Button("button.play_today", "/daily "+r.Game)), v.Button("button.play_unranked", "/daily "+r.Date+" "+r.Game),
		}}
	case r.Code == "challenge.closed":
		return []chat.Block{chat.Buttons{Primary(v.soloButton(r.Game))}}
	case r.Code == round.NotPlaying:
		return []chat.Block{chat.Buttons{Primary(v.Button("button.todays_puzzles", "/daily"))}}
	case r.Code == "play.no_such_game":
		return v.menu()
	case r.Code == "command.no_such_subcommand":
		return append([]chat.Block{v.Text("command.has_these")}, v.Help(r.Detail).Blocks...)
	}
	return nil
}

// Offering adds to a reply a button for a command, unless that is "".
func (v *View) Offering(reply chat.Reply, command string) chat.Reply {
	if command != "" {
		reply.Blocks = append(reply.Blocks, v.fix(command)...)
	}
	return reply
}

// fix offers a command as a button, which shows as much of it as fits.
func (v *View) fix(command string) []chat.Block {
	const maxLabel = 70
	label := []rune(strings.Join(strings.Fields(command), " "))
	if len(label) > maxLabel {
		label = append(label[:maxLabel], '…')
	}
	return []chat.Block{chat.Buttons{{Label: string(label), Command: command, Primary: true}}}
}

// maxButtons is what a row holds.
const maxButtons = 5

// choices offers a few commands as buttons, and more as a menu.
func (v *View) choices(choices []reason.Choice) []chat.Block {
	menu := chat.Choice{Prompt: v.String("button.choose")}
	var buttons chat.Buttons
	for _, c := range choices {
		menu.Options, buttons = append(menu.Options, chat.Option(c)), append(buttons, chat.Button{Label: c.Label, Command: c.Command})
	}
	if len(choices) > maxButtons {
		return []chat.Block{menu}
	}
	return []chat.Block{buttons}
}

// Apology is the reply to a request that failed inside the bot.
func (v *View) Apology(reference string) chat.Reply {
	return v.Private(v.Text("fault.apology"), v.Note("fault.reference", text.Plain("reference", reference)))
}

// Answer gives a reason in place of the question whose button was pressed.
func (v *View) Answer(r reason.Reason) chat.Reply { return v.Replacing(v.Reason(r)) }
