package text

import "github.com/wordbot/wordbot/bot/chat"

// Private returns a message as a reply that only the sender sees.
func (p *Printer) Private(id string, slots ...Slot) chat.Reply {
	return chat.Reply{Language: p.language, Blocks: []chat.Block{p.Text(id, slots...)}}
}

// Busy is the reply to a request that there is no room to work on.
func (p *Printer) Busy() chat.Reply { return p.Private("command.busy") }

// Refusal says why the bot cannot post in a channel, and how to mend that.
func (p *Printer) Refusal(e *chat.ChannelError) string {
	return p.String(e.Code, Plain("detail", e.Detail))
}
