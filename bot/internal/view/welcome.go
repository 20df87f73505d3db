package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
)

// Welcome is the one post that greets a group.
func (v *View) Welcome() chat.Reply {
	return v.public(
		v.heading("welcome.heading"), v.Text("welcome.about"), v.Note("welcome.for_admins"),
		chat.Buttons{
			primary(v.button("button.play", "/daily")), v.button("button.start_game", "/play"), v.button("button.schedule", "/wordbot-admin schedule"),
		},
	)
}

// Home is a player's own page: the day's puzzles, their streak and the table.
func (v *View) Home(day Day, own []round.Position, streak int, table standings.Table, user chat.ID) chat.Reply {
	standing := v.Text("home.no_streak")
	if streak > 0 {
		standing = v.Text("daily.streak", count(streak))
	}
	return v.private(slices.Concat(
		[]chat.Block{v.dayTitle(day), standing, v.playButtons(day)}, v.ownPuzzles(day, own),
		[]chat.Block{v.Note("daily.closes", moment("at", day.ClosesAt))}, v.table(table, 0, user),
	)...)
}
