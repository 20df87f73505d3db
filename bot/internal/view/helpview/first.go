package helpview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// AllCommands is the topic that lists the commands.
const AllCommands = "commands"

// firstCommands has the commands that help begins with, and the few words that it says of each.
var firstCommands = []struct {
	command action.Command
	entry   string
}{
	{action.Daily, "help.first.daily"}, {action.Play, "help.first.play"}, {action.Guess, "help.first.guess"},
	{action.Ladder, "help.first.ladder"}, {action.Grid, "help.first.grid"},
}

// FirstSteps is help with no topic: five lines, and buttons for the rest.
func FirstSteps(v *view.View, commands []Command) chat.Reply {
	var table chat.Table
	for _, first := range firstCommands {
		c := commands[slices.IndexFunc(commands, func(c Command) bool { return c.Path == string(first.command) })]
		table.Rows = append(table.Rows, exampleRow(v, "/"+c.Path, c.Example, first.entry))
	}
	return v.Private(
		table,
		chat.Buttons{view.Primary(v.Button("button.todays_puzzles", action.Daily.With())), v.Button("button.start_game", action.Play.With())},
		chat.Buttons{v.Button("button.rules", action.Help.With(string(action.Daily))), v.Button("button.commands", action.Help.With(AllCommands))},
	)
}
