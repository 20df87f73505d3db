package command

import (
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Call is a request with the line of the table that it leads to. Its Text follows its Path.
type Call struct {
	chat.Request
	Rights chat.Rights
	// Path is the command with any subcommand, such as "wordbot hint". It never holds a user's text.
	Path string

	entry
	// mistake is set if the request cannot be run as it is.
	mistake error
}

// Route finds what a request from any source asks for. It reads nothing but the table.
func (t *Table) Route(r chat.Request, rights chat.Rights) Call {
	r.Text, r.Name = strings.TrimSpace(r.Text), names.Clean(r.Name)
	if r.Source == chat.Messaged && strings.HasPrefix(r.Text, "/") {
		r.Source = chat.Typed
		r.Command, r.Text = chat.SplitCommand(r.Text)
	}
	found, err := t.routeRequest(r)
	if r.Source == chat.Pressed && (err != nil || action.HasUnknownTag(found.text)) {
		err = reason.Mistake(reason.Reason{Code: "reply.stale"})
	}
	if utf8.RuneCountInString(r.Text) > chat.MaxText {
		err = reason.Mistake(reason.Reason{Code: "command.too_long", Limit: chat.MaxText})
	}
	r.Command, r.Text = found.path, found.text
	return Call{r, rights, found.path, found.entry, err}
}

// route is the line of the table that a request leads to.
type route struct {
	entry
	path string
	text string // what follows the path
}

func (t *Table) routeRequest(r chat.Request) (route, error) {
	switch r.Source {
	case chat.Said:
		return route{entry{run: (*Service).hear}, "thread", r.Text}, nil
	case chat.Visited:
		return route{entry{run: (*Service).home}, "home", ""}, nil
	case chat.Watching:
		return route{entry{run: (*Service).watch, onPage: true}, "watch", r.Text}, nil
	case chat.Messaged:
		return route{entry{run: (*Service).message, follows: followsPlayer}, "message", r.Text}, nil
	case chat.Opening:
		return route{entry{run: (*Service).openForm, follows: opensByTag}, "form", r.Text}, nil
	}
	return t.route(r.Command, r.Text)
}

// route looks a command up. A command that lacks its subcommand gets help, and
// a subcommand's name alone will do where a platform lets it through.
func (t *Table) route(name, text string) (route, error) {
	c := find(t.entries, name)
	if c == nil {
		for _, parent := range t.entries {
			if find(parent.subcommands, name) != nil {
				return t.route(parent.name, name+" "+text)
			}
		}
		fix := action.Command(reason.Nearest(name, namesOf(t.entries))).With(text)
		return route{path: "unknown"}, reason.Mistake(reason.Reason{Code: "command.no_such_command", Typed: name, Fix: fix})
	}
	if c.subcommands == nil {
		return route{*c, c.name, text}, nil
	}
	subName, text := chat.SplitCommand(text)
	if bare := words.Split(subName); len(bare) == 1 {
		subName = bare[0]
	}
	if subName == "" || subName == "help" && find(c.subcommands, subName) == nil {
		return t.route("wordbot", "help "+strings.TrimPrefix(c.name, "wordbot"))
	}
	if sub := find(c.subcommands, subName); sub != nil {
		found := route{*sub, c.name + " " + sub.name, text}
		found.adminOnly = c.adminOnly
		return found, nil
	}
	if other := find(t.entries, subName); other != nil && other.subcommands == nil {
		return t.route(subName, text)
	}
	fix := chat.Action{}
	if nearest := reason.Nearest(subName, namesOf(c.subcommands)); nearest != "" {
		fix = action.Command(c.name + " " + nearest).With(text)
	}
	for _, family := range t.entries {
		if find(family.subcommands, subName) != nil {
			fix = action.Command(family.name + " " + subName).With(text)
		}
	}
	return route{path: c.name}, reason.Mistake(reason.Reason{Code: "command.no_such_subcommand", Typed: subName, Detail: c.name, Fix: fix})
}
