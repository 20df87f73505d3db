package text

import "github.com/wordbot/wordbot/bot/chat"

// Private returns a message as a reply that only the sender sees.
func (p *Printer) Private(id string, slots ...Slot) chat.Reply {
	return chat.Reply{Language: p.language, Blocks: []chat.Block{p.Text(id, slots...)}}
}

// Busy is the reply to a request that there is no room to work on.
func (p *Printer) Busy() chat.Reply { return p.Private("command.busy") }

// Stale is the reply to a button or a form that is not understood. It offers today's puzzles.
func (p *Printer) Stale() chat.Reply {
	reply := p.Private("reply.stale")
	reply.Blocks = append(reply.Blocks, chat.Buttons{{Label: p.String("button.todays_puzzles"), Action: chat.Action{Command: "daily"}, Primary: true}})
	return reply
}

// Refusal says why the bot cannot post in a channel, and how to mend that.
func (p *Printer) Refusal(e *chat.ChannelError) string {
	return p.String(e.Code, Plain("detail", e.Detail))
}
