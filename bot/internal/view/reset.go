package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

// AskToReset asks before the tables start afresh.
func (v *View) AskToReset(live calendar.Date) chat.Reply {
	answer := func(id, value string) chat.Button {
		return v.Button(id, "/wordbot-admin reset "+tag.Write(tag.Answer, value))
	}
	return v.Private(v.Text("reset.ask", v.DateSlot(live)), chat.Buttons{answer("button.reset", string(live)), answer("button.keep_tables", "no")})
}
