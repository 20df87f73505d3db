package view

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// reason words a reason. One whose code is unknown shows the English that came with it.
func (v *View) reason(r reason.Reason) chat.Text {
	text := chat.Text{chat.Plain(r.Text)}
	if r.Text == "" || v.Has(string(r.Code)) {
		text = v.Text(string(r.Code), v.facts(r)...)
	}
	if r.URL != "" {
		return sentences(text, chat.Text{chat.Link{Text: v.String("channel.remedy_link"), URL: r.URL}})
	}
	return text
}

func (v *View) facts(r reason.Reason) []slot {
	slots := []slot{
		span("typed", quote(r.Typed)), word("word", r.Word), word("other_word", r.Other), plain("detail", r.Detail),
		count(r.Count), number("limit", r.Limit), number("row", r.Row), number("column", r.Column),
	}
	if r.Game != "" {
		slots = append(slots, v.game("game", r.Game))
	}
	if r.Player != "" {
		slots = append(slots, v.player("player", chat.ID(r.Player)))
	}
	if r.Wait != 0 {
		slots = append(slots, v.duration("wait", r.Wait))
	}
	if !r.At.IsZero() {
		slots = append(slots, countdown("at", r.At))
	}
	if r.Date != "" {
		slots = append(slots, v.date("date", calendar.Date(r.Date)))
	}
	if r.Choices != nil {
		slots = append(slots, span("choices", v.Or(each(r.Choices, func(line string) chat.Span { return chat.Usage(line) }))))
	}
	if r.Cause != nil {
		slots = append(slots, span("cause", v.reason(*r.Cause)))
	}
	return slots
}

// Say is a private reply that only gives a reason.
func (v *View) Say(r reason.Reason) chat.Reply { return v.private(v.reason(r)) }

// Mistake tells a player what went wrong, and offers what they may have meant.
func (v *View) Mistake(r reason.Reason) chat.Reply {
	return v.private(append([]chat.Block{v.reason(r)}, v.offers(r)...)...)
}

func (v *View) offers(r reason.Reason) []chat.Block {
	switch r.Code {
	case "daily.closed":
		return []chat.Block{chat.Buttons{primary(v.button("button.play_today", "/daily "+r.Game))}}
	case "play.no_such_game":
		return v.menu()
	case "command.no_such_subcommand":
		return v.Help(r.Detail).Blocks
	case "schedule.bad_zone":
		return v.zoneOffers(r.Choices)
	}
	return nil
}

// InputMistake words a parser's complaint. The command, such as "/ladder", goes before its example.
func (v *View) InputMistake(command string, e *lexicon.InputError) chat.Reply {
	before, after, quotes := strings.Cut(e.Problem, "{}")
	text := chat.Text{chat.Plain(before)}
	if quotes {
		text = append(text, quote(e.Piece), chat.Plain(after))
	}
	if e.Example != "" {
		text = sentences(text, v.Text("input.try", plain("line", command+" "+e.Example)))
	}
	return v.private(text)
}

// Apology is the reply to a request that failed inside the bot.
func (v *View) Apology(reference string) chat.Reply {
	return v.private(v.Text("fault.apology"), v.Note("fault.reference", plain("reference", reference)))
}
