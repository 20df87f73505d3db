package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

// AskToForget asks before a player's data is erased.
func (v *View) AskToForget() chat.Reply {
	answer := func(id, value string) chat.Button {
		return v.Button(id, "/wordbot forget "+tag.Write(tag.Answer, value))
	}
	return v.Private(v.Text("forget.ask"), chat.Buttons{answer("button.erase", "yes"), answer("button.keep_data", "no")})
}

// Forgotten says that a player's data is erased.
func (v *View) Forgotten() chat.Reply { return v.Replacing(v.Text("forget.done")) }

// NotForgotten says that a player's data stays.
func (v *View) NotForgotten() chat.Reply { return v.Replacing(v.Text("forget.kept")) }
