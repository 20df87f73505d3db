package helpview

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Menu offers what can be played, with the puzzles that the player is in the middle of and the channel's open challenges.
func Menu(v *view.View, unfinished []round.Unfinished, open ...store.Solo) chat.Reply {
	blocks := append(menuBlocks(v), resume(v, unfinished)...)
	var buttons chat.Buttons
	for i, c := range open[max(len(open)-view.MaxButtons, 0):] {
		line, button := ListedChallenge(v, i+1, c)
		blocks, buttons = append(blocks, line), append(buttons, button)
	}
	return v.Private(append(blocks, view.Row(buttons)...)...)
}

func menuBlocks(v *view.View) []chat.Block {
	alone := append(SoloButtons(v), v.Button("button.new_challenge", action.Play.With("challenge")))
	if v.Terse && !v.OnPage {
		return []chat.Block{v.Text("play.menu"), ChannelButtons(v), append(alone, v.Button("button.rules", action.Help.With(string(action.Play))))}
	}
	var table chat.Table
	for _, name := range v.Names(round.Channel) {
		table.Rows = append(table.Rows, []chat.Text{{v.Usage(action.Play.With(name).String())}, v.Text(name + ".about")})
	}
	table.Rows = append(table.Rows, exampleRow(v, "/play", "night", "night.about"), exampleRow(v, "/play", "solo", "solo.about"), exampleRow(v, "/play", "challenge", "challenge.about"))
	return []chat.Block{v.Text("play.menu"), table, v.Note("play.menu_options"), ChannelButtons(v), alone}
}

// ChannelButtons has a button for each game that a channel can play, and one for a game night.
func ChannelButtons(v *view.View) (buttons chat.Buttons) {
	for _, name := range v.Names(round.Channel) {
		buttons = append(buttons, v.Button(name+".button", action.Play.With(name)))
	}
	return append(buttons, v.Button("night.title", action.Play.With("night")))
}

// SoloButtons has a button for each game that can be played as a solo.
func SoloButtons(v *view.View) chat.Buttons {
	return view.Each(v.Names(round.Solo), v.SoloButton)
}

// ListedChallenge returns an open challenge's line in a list, and the button that has the same number.
func ListedChallenge(v *view.View, n int, c store.Solo) (chat.Text, chat.Button) {
	return v.Text("challenge.listed", text.Number("number", n), v.GameSlot("game", c.Kind), v.PlayerSlot(c.Starter), view.Moment("at", c.ClosesAt)),
		v.Button("button.open_challenge", view.OpenAction(round.SoloRef(c)), text.Number("number", n))
}

// resume leads back to each unfinished puzzle: a few by buttons, and more by a menu.
func resume(v *view.View, unfinished []round.Unfinished) []chat.Block {
	if len(unfinished) > view.MaxButtons {
		option := func(u round.Unfinished) chat.Option {
			return chat.Option{Label: UnfinishedName(v, u), Action: view.OpenAction(u.Ref)}
		}
		return []chat.Block{chat.Choice{Prompt: v.String("button.keep_playing"), Options: view.Each(unfinished, option)}}
	}
	return view.Row(view.Each(unfinished, func(u round.Unfinished) chat.Button {
		return view.Primary(v.Button("home.resume", view.OpenAction(u.Ref), text.Plain("name", UnfinishedName(v, u))))
	}))
}

// UnfinishedName tells a puzzle from a player's others: by its date, its title, its ends or its first row.
func UnfinishedName(v *view.View, u round.Unfinished) string {
	game := v.GameSlot("game", u.Name)
	if u.Dated() {
		return v.String("daily.heading", game, v.DateSlot(u.Date()))
	}
	if u.Subject.Title != "" {
		return v.String("solo.heading", game) + " · " + u.Subject.Title
	}
	mark := strings.Join(u.Subject.Ends, " → ")
	if len(u.Subject.Tiles) > 0 {
		mark = strings.Trim(strings.Join(u.Subject.Tiles[0], ""), ".") + "…"
	}
	return v.String("solo.heading", game) + " · " + strings.ToUpper(mark)
}
