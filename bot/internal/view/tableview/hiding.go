package tableview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// Hiding tells a player that they are now hidden, or shown again.
func Hiding(v *view.View, hidden bool) chat.Reply {
	if hidden {
		return v.Private(v.Text("hide.done"), v.Note("hide.limits"), HidingButton(v, hidden))
	}
	return v.Private(v.Text("hide.undone"))
}

// HidingButton returns a row with the button that hides a player, or shows one who is hidden.
func HidingButton(v *view.View, hidden bool) chat.Buttons {
	if hidden {
		return chat.Buttons{v.Button("button.show_name", action.Show.With())}
	}
	return chat.Buttons{v.Button("button.hide_name", action.Hide.With())}
}
