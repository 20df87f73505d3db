package helpview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Menu offers what can be played, with any solo that the player is in the middle of and the channel's open challenges.
func Menu(v *view.View, solo round.Ref, open ...store.Solo) chat.Reply {
	blocks := append(menuBlocks(v), view.Row(ResumeButton(v, solo))...)
	var buttons chat.Buttons
	for i, c := range open[max(len(open)-view.MaxButtons, 0):] {
		line, button := ListedChallenge(v, i+1, c)
		blocks, buttons = append(blocks, line), append(buttons, button)
	}
	return v.Private(append(blocks, view.Row(buttons)...)...)
}

func menuBlocks(v *view.View) []chat.Block {
	var table chat.Table
	for _, name := range v.Names(round.Channel) {
		table.Rows = append(table.Rows, []chat.Text{{chat.Usage(action.Play.With(name).String())}, v.Text(name + ".about")})
	}
	table.Rows = append(table.Rows, exampleRow(v, "/play", "night", "night.about"), exampleRow(v, "/play", "solo", "solo.about"), exampleRow(v, "/play", "challenge", "challenge.about"))
	alone := append(SoloButtons(v), v.Button("button.new_challenge", action.Play.With("challenge")))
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

// ResumeButton leads back to a solo, unless the ref is zero.
func ResumeButton(v *view.View, solo round.Ref) chat.Buttons {
	if solo.ID == "" {
		return nil
	}
	return chat.Buttons{view.Primary(v.Button("button.keep_playing", view.OpenAction(solo)))}
}
