// Package lookup finds things in the command table.
package lookup

import (
	"cmp"
	"strings"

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
