package lookup

import (
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// Forms finds a bot's forms in any language, and asks for each language's
// commands once. It is safe for concurrent use.
type Forms struct {
	bot chat.Handler

	mu       sync.Mutex
	commands map[string][]chat.Command
}

// NewForms returns the forms of a bot.
func NewForms(bot chat.Handler) *Forms {
	return &Forms{bot: bot, commands: map[string][]chat.Command{}}
}

// In is [Form] in a language.
func (f *Forms) In(l *text.Printer, line string) chat.Form { return Form(l, f.commandsIn(l), line) }

func (f *Forms) commandsIn(l *text.Printer) []chat.Command {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.commands[l.Language()] == nil {
		f.commands[l.Language()] = f.bot.CommandsIn(l.Language())
	}
	return f.commands[l.Language()]
}
