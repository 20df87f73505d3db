package lookup

import (
	"sync"

	"github.com/wordbot/wordbot/adapters/internal/phrase"
	"github.com/wordbot/wordbot/bot/chat"
)

// Forms finds a bot's forms in any language, and asks for each language's
// commands once. It is safe for concurrent use.
type Forms struct {
	bot chat.Handler

	mu       sync.Mutex
	commands map[phrase.Language][]chat.Command
}

// NewForms returns the forms of a bot.
func NewForms(bot chat.Handler) *Forms {
	return &Forms{bot: bot, commands: map[phrase.Language][]chat.Command{}}
}

// In is [Form] in a language.
func (f *Forms) In(l phrase.Language, line string) chat.Form { return Form(l, f.commandsIn(l), line) }

func (f *Forms) commandsIn(l phrase.Language) []chat.Command {
	f.mu.Lock()
	defer f.mu.Unlock()
	commands, known := f.commands[l]
	if known {
		return commands
	}
	if l != "" && l != phrase.English {
		commands = f.bot.CommandsIn(string(l))
	} else {
		commands = f.bot.Commands()
	}
	f.commands[l] = commands
	return commands
}
