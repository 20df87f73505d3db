package bot

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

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
		return route{path: "unknown"}, reason.Mistake(reason.Reason{Code: "command.no_such_command", Typed: name})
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
	return route{path: c.name}, reason.Mistake(reason.Reason{Code: "command.no_such_subcommand", Typed: subName, Detail: c.name})
}
