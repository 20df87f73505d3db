package bot

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
)

// Commands returns the command table, as adapters need it.
func Commands() []chat.Command { return declare(commandTable()) }

// Commands implements [chat.Handler].
func (b *Bot) Commands() []chat.Command { return declare(b.commands) }

func declare(table []command) []chat.Command {
	var declared []chat.Command
	for _, c := range table {
		d := chat.Command{Name: c.name, Summary: c.summary, AdminOnly: c.adminOnly, Form: c.form, Subcommands: declare(c.subcommands)}
		if c.argument != nil {
			d.Argument = new(*c.argument)
			d.Argument.Completes = c.complete != nil
		}
		declared = append(declared, d)
	}
	return declared
}

func find(table []command, name string) *command {
	if i := slices.IndexFunc(table, func(c command) bool { return c.name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

// route is the line of the table that a request leads to.
type route struct {
	*command
	path      string // such as "wordbot hint"
	text      string // what follows the path
	adminOnly bool
}

// route looks a request up. A command that lacks its subcommand gets help, and
// a subcommand's name alone will do where a platform lets it through.
func (b *Bot) route(name, text string) (route, error) {
	c := find(b.commands, name)
	if c == nil {
		for _, parent := range b.commands {
			if find(parent.subcommands, name) != nil {
				return b.route(parent.name, name+" "+text)
			}
		}
		return route{path: "unknown"}, say.Mistake("There is no command called {}. {} lists them.", say.Quote(name), chat.Usage("/wordbot help"))
	}
	if c.subcommands == nil {
		return route{c, c.name, text, c.adminOnly}, nil
	}
	subName, text := chat.SplitCommand(text)
	if subName == "" {
		return b.route("wordbot", "help "+strings.TrimPrefix(c.name, "wordbot"))
	}
	if sub := find(c.subcommands, subName); sub != nil {
		return route{sub, c.name + " " + sub.name, text, c.adminOnly}, nil
	}
	if other := find(b.commands, subName); other != nil && other.subcommands == nil {
		return b.route(subName, text)
	}
	return route{path: c.name}, &say.MistakeError{Blocks: []chat.Block{
		say.Text("{} has no {}. It has these:", chat.Usage("/"+c.name), say.Quote(subName)), examples("/"+c.name+" ", c.subcommands),
	}}
}

// Complete implements [chat.Handler].
func (b *Bot) Complete(typing chat.Completion) []string {
	c := find(b.commands, typing.Command)
	if c != nil && typing.Subcommand != "" {
		c = find(c.subcommands, typing.Subcommand)
	}
	if c == nil || c.complete == nil {
		return nil
	}
	return c.complete(typing.Text)
}

func startingWith(choices ...string) func(typed string) []string {
	return func(typed string) []string {
		typed = strings.ToLower(strings.TrimSpace(typed))
		return slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return !strings.HasPrefix(choice, typed) })
	}
}
