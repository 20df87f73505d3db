package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Welcome is the one post that greets a group. It offers the language of the group's locale, in that language.
func (v *View) Welcome(locale string) chat.Reply {
	blocks := []chat.Block{v.Heading("welcome.heading"), v.Text("welcome.about"), v.Note("welcome.for_admins")}
	buttons := chat.Buttons{
		Primary(v.Button("button.play", "/daily")), v.Button("button.start_game", "/play"), v.Button("button.schedule", "/wordbot-admin schedule"),
	}
	if theirs, known := lexicon.FindLanguage(locale); known && theirs.Code() != v.Language() {
		offer := v.In(theirs.Code())
		blocks = append(blocks, offer.Note("welcome.own_language"))
		buttons = append(buttons, offer.Button("button.own_language", languageCommand(theirs)))
	}
	return v.Public(append(blocks, buttons)...)
}

// Home is a player's own page: the day's puzzles, their streak and the table.
func (v *View) Home(day Day, own []round.Position, streak int, table standings.Table, user chat.ID) chat.Reply {
	standing := v.Text("home.no_streak")
	if streak > 0 {
		standing = v.Text("daily.streak", text.Count(streak))
	}
	return v.Private(slices.Concat(
		[]chat.Block{v.dayTitle(day), standing, v.playButtons(day)}, v.ownPuzzles(day, own),
		[]chat.Block{v.Note("daily.closes", Moment("at", day.ClosesAt))}, v.table(table, 0, user),
	)...)
}
