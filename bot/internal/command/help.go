package command

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// help explains a command, a game, or any other name that a player sees.
func (s *Service) help(_ context.Context, r scope.Request) (chat.Reply, error) {
	named := words.Split(strings.ToLower(r.Text))
	if len(named) > 1 && strings.HasPrefix(named[0], "wordbot") {
		named = named[1:]
	}
	if len(named) == 0 {
		return helpview.FirstSteps(s.view(r), s.Table.HelpTopics()), nil
	}
	// In "daily hunt" or "ladder race", the last word is the narrower.
	for _, topic := range append([]string{strings.Join(named, "")}, named[len(named)-1], named[0], inEnglish(r, named[len(named)-1])) {
		if reply, known := s.Table.helpOn(s.view(r), topic); known {
			return reply, nil
		}
	}
	fix := reason.FixName(action.Help, named[0], "", s.Table.helpNames())
	return chat.Reply{}, reason.Mistake(reason.Reason{Code: "help.unknown", Typed: r.Text, Fix: fix})
}

func (t *Table) helpOn(v *view.View, topic string) (_ chat.Reply, known bool) {
	// The two buttons of bare help can be typed too.
	isButton := func(id string) bool { return strings.EqualFold(topic, v.String(id)) }
	if topic == "rules" || isButton("button.rules") {
		topic = string(action.Daily)
	}
	if topic == helpview.AllCommands || isButton("button.commands") {
		return helpview.Overview(v, t.HelpTopics()), true
	}
	named := cmp.Or(find(t.entries, topic), find(t.entries, "wordbot-"+topic), t.findSubcommand(topic))
	if named == nil && find(t.settings(), topic) != nil && t.games.Named(round.Weekly, topic) == nil {
		named = t.findSubcommand("set")
	}
	if named == nil {
		return helpview.Topic(v, topic)
	}
	return helpview.Explain(v, named.helpTopic()), true
}

// helpNames lists the main names that help takes.
func (t *Table) helpNames() []string {
	names := slices.Concat([]string{"ladder", "grid", "daily", "play", "wordbot", "admin"}, t.games.Names(round.Weekly|round.Channel), helpview.Topics())
	return append(names, "guess", "hint", "undo", "remind", helpview.AllCommands)
}

// HelpTopics returns the table as help needs it.
func (t *Table) HelpTopics() []helpview.Command { return view.Each(t.entries, entry.helpTopic) }

func (c entry) helpTopic() helpview.Command {
	return helpview.Command{Path: c.path, Example: c.example, Implied: c.implied, Subcommands: view.Each(c.subcommands, entry.helpTopic)}
}
