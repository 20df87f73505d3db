package bot

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/words"
)

func find(table []command, name string) *command {
	if i := slices.IndexFunc(table, func(c command) bool { return c.name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

func namesOf(table []command) (names []string) {
	for _, c := range table {
		names = append(names, c.name)
	}
	return names
}

// route is the line of the table that a request leads to.
type route struct {
	*command
	path      string // such as "wordbot hint"
	text      string // what follows the path
	adminOnly bool
}

// routeRequest looks up a request from any source.
func (b *Bot) routeRequest(r chat.Request) (route, error) {
	switch r.Source {
	case chat.Said:
		return route{command: &command{run: (*Bot).hear}, path: "thread", text: r.Text}, nil
	case chat.Visited:
		return route{command: &command{run: onDaily((*daily.Service).Home)}, path: "home"}, nil
	case chat.Watching:
		return route{command: &command{run: (*Bot).watch}, path: "watch", text: r.Text}, nil
	case chat.Messaged:
		return route{command: &command{run: (*Bot).message, follows: followsPlayer}, path: "message", text: r.Text}, nil
	case chat.Opening:
		return route{command: &command{run: (*Bot).openForm, follows: opensByTag}, path: "form", text: r.Text}, nil
	}
	return b.route(r.Command, r.Text)
}

// route looks a command up. A command that lacks its subcommand gets help, and
// a subcommand's name alone will do where a platform lets it through.
func (b *Bot) route(name, text string) (route, error) {
	c := find(b.commands, name)
	if c == nil {
		for _, parent := range b.commands {
			if find(parent.subcommands, name) != nil {
				return b.route(parent.name, name+" "+text)
			}
		}
		return route{path: "unknown"}, reason.Mistake(reason.Reason{Code: "command.no_such_command", Typed: name, Fix: reason.FixName("/", name, text, namesOf(b.commands))})
	}
	if c.subcommands == nil {
		return route{c, c.name, text, c.adminOnly}, nil
	}
	subName, text := chat.SplitCommand(text)
	if bare := words.Split(subName); len(bare) == 1 {
		subName = bare[0]
	}
	if subName == "" || subName == "help" && find(c.subcommands, subName) == nil {
		return b.route("wordbot", "help "+strings.TrimPrefix(c.name, "wordbot"))
	}
	if sub := find(c.subcommands, subName); sub != nil {
		return route{sub, c.name + " " + sub.name, text, c.adminOnly}, nil
	}
	if other := find(b.commands, subName); other != nil && other.subcommands == nil {
		return b.route(subName, text)
	}
	fix := reason.FixName("/"+c.name+" ", subName, text, namesOf(c.subcommands))
	for _, family := range b.commands {
		if find(family.subcommands, subName) != nil {
			fix = strings.TrimSpace("/" + family.name + " " + subName + " " + text)
		}
	}
	return route{path: c.name}, reason.Mistake(reason.Reason{Code: "command.no_such_subcommand", Typed: subName, Detail: c.name, Fix: fix})
}
