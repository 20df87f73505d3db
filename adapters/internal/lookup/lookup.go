// Package lookup finds things in the command table.
package lookup

import (
	"cmp"
	"strings"
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// Command returns the command of a name in any letter case, or the zero Command.
func Command(commands []chat.Command, name string) chat.Command {
	for _, command := range commands {
		if strings.EqualFold(command.Name, name) {
			return command
		}
	}
	return chat.Command{}
}

// Form returns the form of the subcommand that a line begins with, or else of
// its command, or else a plain one.
func Form(l *text.Printer, commands []chat.Command, line string) chat.Form {
	name, text := chat.SplitCommand(line)
	subname, _ := chat.SplitCommand(text)
	command := Command(commands, name)
	return cmp.Or(Command(command.Subcommands, subname).Form, command.Form, chat.Form{Title: "Wordbot", Label: l.String("form.label")})
}

// Forms is [Form] for a bot's commands in any language. It is safe for concurrent use.
type Forms func(l *text.Printer, line string) chat.Form

// NewForms asks for each language's commands once, since that reads a catalogue.
func NewForms(bot chat.Handler) Forms {
	commands := map[string]func() []chat.Command{}
	for _, language := range text.Languages() {
		commands[language] = sync.OnceValue(func() []chat.Command { return bot.CommandsIn(language) })
	}
	return func(l *text.Printer, line string) chat.Form { return Form(l, commands[l.Language()](), line) }
}
