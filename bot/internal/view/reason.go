package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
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

// ReasonString is [View.Reason] without its styles, for an error.
func (v *View) ReasonString(r reason.Reason) string { return v.String(string(r.Code), v.facts(r)...) }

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
	if r.Channels != nil {
		slots = append(slots, v.ChannelsSlot(r.Channels))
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
		slots = append(slots, text.Span("choices", v.Or(Each(r.Choices, func(c chat.Option) chat.Span { return v.Usage(c.Action.String()) }))))
	}
	if r.Cause != nil {
		slots = append(slots, text.Span("cause", v.Reason(*r.Cause)))
	}
	return slots
}

// Say is a private reply that only gives a reason.
func (v *View) Say(r reason.Reason) chat.Reply { return v.Private(v.Reason(r)) }

// Apology is the reply to a request that failed inside the bot.
func (v *View) Apology(reference string) chat.Reply {
	return v.Private(v.Text("fault.apology"), v.Note("fault.reference", text.Plain("reference", reference)))
}

// Answer gives a reason in place of the question whose button was pressed.
func (v *View) Answer(r reason.Reason) chat.Reply { return v.Replacing(v.Reason(r)) }

// Withheld shows a public reply to its sender alone, under the reason for that.
func (v *View) Withheld(reply chat.Reply, why reason.Reason) chat.Reply {
	reply.Public, reply.Blocks = false, append([]chat.Block{chat.Note(v.Reason(why))}, reply.Blocks...)
	return reply
}
